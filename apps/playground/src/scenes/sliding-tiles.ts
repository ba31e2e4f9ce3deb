import { type Position, tilesOf } from "@grid/sliding-tiles";
import { captionOf, type Playthrough, type Scene } from "./scene.ts";

export function sceneTiles({ states, names }: Playthrough<Position>): Scene {
  const { size } = states[0];
  const frames = states.map((position, step) => ({
    caption: captionOf(names, step),
    sprites: tilesOf(position).flatMap((tile, cell) =>
      tile ? { id: String(tile), cell, text: String(tile), hue: 90 + (170 * tile) / size ** 2 } : [],
    ),
  }));
  return { size, frames };
}
