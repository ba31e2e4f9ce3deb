import { randomInt } from "node:crypto";
import { type OptionValues, type Puzzle, resolveOptions, seededRandom } from "@grid/puzzle";
import { OK } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { note, print, safe } from "../terminal/output.ts";
import type { PuzzleCall } from "./command.ts";

export interface SeedFlags {
  readonly seed?: number;
  readonly cases?: number;
}

/** A maker of random cases. Its seed is printed, so that they can be made again. */
export function caseMaker(puzzle: Puzzle, options: OptionValues, seed: number): () => string {
  if (!puzzle.generate) throw new Failure(`${puzzle.name} cannot make cases: it has no generate()`);
  const random = seededRandom(seed);
  const values = resolveOptions(puzzle.options, options);
  note(`seed ${seed}`);
  return () => puzzle.generate?.(random, values) ?? "";
}

export function anySeed(): number {
  return randomInt(1_000_000_000);
}

export async function runGenerate({ puzzle, options, flags }: PuzzleCall<SeedFlags>): Promise<number> {
  const makeCase = caseMaker(puzzle, options, flags.seed ?? anySeed());
  for (let count = flags.cases ?? 1; count > 0; count--) {
    print(safe(makeCase().trimEnd()));
  }
  return OK;
}
