import game2048 from "@grid/game-2048";
import type { Puzzle } from "@grid/puzzle";
import rushHour from "@grid/rush-hour";
import slidingTiles from "@grid/sliding-tiles";
import teenShark from "@grid/teen-shark";

export const PUZZLES = [game2048, teenShark, slidingTiles, rushHour] as unknown as readonly Puzzle[];

/** Stands in for a puzzle's name where the visitor writes the problem. */
export const OWN = "own";

export function puzzleNamed(name: string): Puzzle | undefined {
  return PUZZLES.find((puzzle) => puzzle.name === name);
}
