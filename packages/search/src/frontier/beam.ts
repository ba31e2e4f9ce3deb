import type { Run, Space, Strategy } from "../strategy.ts";
import { MemoryAccount } from "../toolkit.ts";
import { BeamSearch } from "./beam-search.ts";
import { WideningBeam } from "./widening-beam.ts";

/** The passes before the last then add only a third to the work. */
const GROWTH = 4;

/** Options of {@link beam}. */
export interface BeamOptions {
  /** The most states kept at each depth. Default: 1, 4, 16… until a limit or a proof. */
  readonly width?: number;
}

const OPTIONS: Strategy["optionSpecs"] = {
  width: {
    description: "the states kept at each depth (default: it widens)",
    default: 1,
    optional: true,
    min: 1,
    integer: true,
  },
};

function* searchOnce<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
  width: number,
): Generator<undefined, boolean, undefined> {
  const memory = new MemoryAccount(run.memory);
  const forgets = !space.has.key && !space.dominance;
  const pass = new BeamSearch(space, run, memory, { width, deepest: Infinity, forgets, isTraced: true });
  yield* pass.search();
  memory.releaseAll();
  run.prove(pass.lowerBound);
  return false;
}

function* widen<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
): Generator<undefined, boolean, undefined> {
  const passes = new WideningBeam(space, run, run.memory, true);
  while (!passes.isProven) yield* passes.pass(GROWTH);
  passes.release();
  return true;
}

/**
 * Beam search: keeps only the most promising states at each depth. It needs nothing, and is guided by
 * `bound` if there is one. It proves its result only if nothing that it dropped could have done better.
 *
 * @example
 * ```ts
 * import { beam, solve } from "@grid/search";
 *
 * // Five digits with the greatest sum, keeping two states at each depth.
 * const result = solve(
 *   { objective: "maximize", initial: 0, maxDepth: 5, actions: () => [1, 9], apply: (n) => n + 1, step: (_, digit) => digit },
 *   { strategy: beam({ width: 2 }) },
 * );
 * if (result.status === "feasible") console.log(result.score);
 * // → 45
 * ```
 */
export function beam(options: BeamOptions = {}): Strategy {
  const { width } = options;
  if (width !== undefined && !(Number.isInteger(width) && width >= 1)) {
    throw new RangeError(`width must be a whole number, 1 or more, but is ${width}`);
  }
  return {
    name: "beam",
    optionSpecs: OPTIONS,
    withOptions: beam,
    search: (space, run) => (width === undefined ? widen(space, run) : searchOnce(space, run, width)),
  };
}
