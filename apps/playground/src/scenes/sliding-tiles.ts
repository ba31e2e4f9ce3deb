import { rowsOf } from "@grid/puzzle";
import { type Position, tilesOf } from "@grid/sliding-tiles";
import { readGoalBoard } from "../goal-board.ts";
import { captionOf, type Playthrough, type Scene } from "./scene.ts";

export function sceneTiles({ input, options, states, names }: Playthrough<Position>): Scene {
  const { size } = states[0];
  const cells = tilesOf(states[0]).length;
  const frames = states.map((position, step) => ({
    caption: captionOf(names, step),
    sprites: tilesOf(position).flatMap((tile, cell) =>
      tile ? { id: String(tile), cell, text: String(tile), hue: 90 + (170 * tile) / cells } : [],
    ),
  }));
  const first = options.goal === "blank-last" ? 1 : 0;
  const stated = input.split("Goal\n").at(1)?.trim().split(/\s/).map(Number);
  const goal =
    stated ??
    readGoalBoard(options.goalBoard)?.flat() ??
    Array.from({ length: cells }, (_, cell) => (first + cell) % cells);
  const sorted = goal.map((tile) => ({ text: String(tile || "") }));
  return { size, rows: cells / size, frames, goal: { caption: "Goal", rows: rowsOf(sorted, size) } };
}
