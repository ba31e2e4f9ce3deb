import game2048 from "@grid/game-2048";
import type { Puzzle } from "@grid/puzzle";
import teenShark from "@grid/teen-shark";
import { hardRushHour } from "./hard-rush-hour.ts";
import { toyTiles } from "./toy-tiles.ts";

export const PUZZLES = [game2048, teenShark, toyTiles, hardRushHour] as unknown as readonly Puzzle[];

export function puzzleNamed(name: string): Puzzle | undefined {
  return PUZZLES.find((puzzle) => puzzle.name === name);
}
