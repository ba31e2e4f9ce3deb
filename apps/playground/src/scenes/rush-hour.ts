import type { Traffic } from "@grid/rush-hour";
import { captionOf, type Playthrough, type Scene, type Sprite } from "./scene.ts";

const SIZE = 6;

function spritesOf(board: string, red: string): Sprite[] {
  return [...board].flatMap((mark, cell): Sprite | [] => {
    if (mark === "x") return { id: `wall ${cell}`, cell, text: "", marks: ["wall"] };
    if (mark === "." || board.indexOf(mark) < cell) return [];
    const span = board.lastIndexOf(mark) - cell;
    const extent = span < SIZE ? { width: span + 1 } : { height: span / SIZE + 1 };
    return {
      id: mark,
      cell,
      text: mark,
      hue: 80 + ((mark.charCodeAt(0) * 53) % 240),
      marks: mark === red ? ["hero"] : [],
      ...extent,
    };
  });
}

export function sceneRushHour({ states, names }: Playthrough<Traffic>): Scene {
  const { red = "A" } = states[0];
  const frames = states.map((traffic, step) => ({
    caption: captionOf(names, step),
    sprites: spritesOf(traffic.board(), red),
  }));
  return { size: SIZE, exit: Math.floor(states[0].board().indexOf(red) / SIZE), frames };
}
