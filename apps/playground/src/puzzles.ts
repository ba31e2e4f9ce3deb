import game2048 from "@grid/game-2048";
import type { Example, Puzzle } from "@grid/puzzle";
import rushHour from "@grid/rush-hour";
import slidingTiles from "@grid/sliding-tiles";
import teenShark from "@grid/teen-shark";

/** The same example for the toy's goal. Half a turn, with the tiles counted from the other end, keeps its score. */
function forToyGoal(example: Example): Example {
  if (example.options?.goal === "blank-last") return example;
  const tiles = example.input.trim().split(/\s+/).map(Number);
  const turned = tiles.toReversed().map((tile) => String(tile && tiles.length - tile));
  const input = example.input.replace(/\d+/g, () => turned.shift() as string);
  return { ...example, input, options: { ...example.options, goal: "blank-last" } };
}

// The goal's default stays as it is, since a link may leave the goal out.
const toyTiles = { ...slidingTiles, examples: slidingTiles.examples?.map(forToyGoal) };

export const PUZZLES = [game2048, teenShark, toyTiles, rushHour] as unknown as readonly Puzzle[];

export function puzzleNamed(name: string): Puzzle | undefined {
  return PUZZLES.find((puzzle) => puzzle.name === name);
}
