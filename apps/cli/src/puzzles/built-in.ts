import game2048 from "@grid/game-2048";
import type { Puzzle } from "@grid/puzzle";
import rushHour from "@grid/rush-hour";
import slidingTiles from "@grid/sliding-tiles";
import teenShark from "@grid/teen-shark";

export const BUILT_IN = [game2048, teenShark, slidingTiles, rushHour] as unknown as readonly Puzzle[];

export function isBuiltIn(name: string): boolean {
  return BUILT_IN.some((puzzle) => puzzle.name === name);
}
