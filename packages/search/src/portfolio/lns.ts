import { WideningBeam } from "../frontier/widening-beam.ts";
import { anneal } from "../local/annealing.ts";
import type { Run, Space, Strategy, Turns } from "../strategy.ts";
import { badOption, Dice, isOutOfMemory, subSearch, takeTurns } from "../toolkit.ts";
import { Commons, Member, type Steps } from "./member.ts";
import { NEIGHBOURHOODS, neighbourhoodShare, nodeCostOf } from "./policy.ts";

type AnySpace = Space<unknown, unknown>;
type AnyRun = Run<unknown, unknown>;

/** With no deadline, the search stops if a beam narrower than this fills the memory, since it would never end. */
const WIDE = 1024;

/** A way to look for a better plan. */
class Neighbourhood extends Member {
  readonly strategy: { readonly name: keyof typeof NEIGHBOURHOODS };
  /** Whether it could do nothing without a plan. */
  awaitsPlan = false;
  private readonly explore: () => Steps;

  constructor(name: keyof typeof NEIGHBOURHOODS, explore: () => Steps, commons: Commons) {
    super(commons);
    this.strategy = { name };
    this.explore = explore;
  }

  protected *search(): Steps {
    const proof = yield* this.explore();
    if (proof || this.commons.run.best !== undefined) return proof;
    this.awaitsPlan = true;
    this.share = 0;
    yield;
    return yield* this.explore();
  }
}

/** The largest neighbourhood is the whole problem, under a beam that doubles its width. Only it is traced. */
function* searchWhole(space: AnySpace, run: AnyRun): Steps {
  const beam = new WideningBeam(space, run, run.memory, true);
  try {
    while (!beam.isProven) yield* beam.pass(2);
    return true;
  } catch (thrown) {
    const wouldNeverEnd = run.best === undefined || (beam.width < WIDE && !run.turns?.hasDeadline);
    if (!isOutOfMemory(thrown) || wouldNeverEnd) throw thrown;
    return undefined;
  } finally {
    beam.release();
  }
}

function* improve(space: AnySpace, run: AnyRun, seed: number): Generator<undefined, boolean, undefined> {
  const commons = new Commons(run, run.turns as Turns);
  const members = [
    new Neighbourhood("beam", () => searchWhole(space, run), commons),
    new Neighbourhood("annealing", () => anneal(space, run, new Dice(seed)), commons),
  ];
  const shareOut = (): void => {
    for (const member of members) {
      const weight = member.awaitsPlan && run.best === undefined ? 0 : NEIGHBOURHOODS[member.strategy.name];
      member.share = neighbourhoodShare(member, weight) / nodeCostOf(member);
    }
  };
  return (yield* takeTurns(commons.turns, members, shareOut)) ?? false;
}

export const SEED_OPTION: Strategy["optionSpecs"] = {
  seed: { description: "another run of the same search", default: 0, min: 0, integer: true },
};

/** Options of {@link lns}, and of `auto`, which runs it. */
export interface LnsOptions {
  /** A whole number. Each gives another run of the same search. Default: 0. */
  readonly seed?: number;
}

/**
 * Large neighbourhood search: improves a plan by editing it, or with none climbs from a dead end towards one. It needs
 * nothing, and gains from `key` and `bound`. A widening beam takes turns with the edits, so it ends with a proof.
 *
 * @example
 * ```ts
 * import { BitSet, lns, solve } from "@grid/search";
 *
 * // Call at five houses along a street, by the shortest walk.
 * const houses = [40, 10, 50, 30, 20];
 * const result = solve(
 *   {
 *     objective: "minimize",
 *     initial: { at: 0, left: BitSet.of(houses) },
 *     actions: ({ left }) => left.toArray(),
 *     apply: ({ left }, house) => ({ at: house, left: left.without(house) }),
 *     step: ({ at }, house) => Math.abs(house - at),
 *     isGoal: ({ left }) => left.size === 0,
 *   },
 *   { strategy: lns(), startFrom: houses, stopAt: 50 },
 * );
 * if ("actions" in result) console.log(result.actions.join());
 * // → 10,20,30,40,50
 * ```
 */
export function lns(options: LnsOptions = {}): Strategy {
  const { seed = 0 } = options;
  if (!Number.isSafeInteger(seed)) throw badOption("seed", "a whole number", seed);
  const inner: Strategy = { name: "lns", search: (space, run) => improve(space, run, seed) };
  const strategy: Strategy = {
    name: "lns",
    optionSpecs: SEED_OPTION,
    withOptions: lns,
    *search(space, run) {
      return (yield* subSearch(inner, space, run, { sharesProofs: true, hasTurns: true })).finished;
    },
  };
  return { ...strategy, improver: strategy };
}
