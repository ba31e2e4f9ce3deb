import { rowsOf } from "@grid/puzzle";
import { type Position, tilesOf } from "@grid/sliding-tiles";
import { captionOf, type Playthrough, type Scene } from "./scene.ts";

export function sceneTiles({ options, states, names }: Playthrough<Position>): Scene {
  const { size } = states[0];
  const cells = tilesOf(states[0]).length;
  const frames = states.map((position, step) => ({
    caption: captionOf(names, step),
    sprites: tilesOf(position).flatMap((tile, cell) =>
      tile ? { id: String(tile), cell, text: String(tile), hue: 90 + (170 * tile) / cells } : [],
    ),
  }));
  const first = options.goal === "blank-last" ? 1 : 0;
  const sorted = Array.from({ length: cells }, (_, cell) => ({ text: String((first + cell) % cells || "") }));
  return { size, rows: cells / size, frames, goal: { caption: "Goal", rows: rowsOf(sorted, size) } };
}
