import { WideningBeam } from "../frontier/widening-beam.ts";
import { anneal } from "../local/annealing.ts";
import { searchWindows } from "../local/windows.ts";
import type { Run, Space, Strategy, Turns } from "../strategy.ts";
import { Dice, isOutOfMemory, subSearch, takeTurns } from "../toolkit.ts";
import { Commons, Member, type Steps } from "./member.ts";
import { NEIGHBOURHOODS, neighbourhoodShare, nodeCostOf } from "./policy.ts";

type AnySpace = Space<unknown, unknown>;
type AnyRun = Run<unknown, unknown>;

/** With no deadline, the search stops if a beam narrower than this fills the memory, since it would never end. */
const WIDE = 1024;

/** A way to look for a better plan. */
class Neighbourhood extends Member {
  readonly strategy: { readonly name: keyof typeof NEIGHBOURHOODS };
  private readonly explore: () => Steps;

  constructor(name: keyof typeof NEIGHBOURHOODS, explore: () => Steps, commons: Commons) {
    super(commons);
    this.strategy = { name };
    this.explore = explore;
  }

  protected *search(): Steps {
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

function* improve(space: AnySpace, run: AnyRun): Generator<undefined, boolean, undefined> {
  const commons = new Commons(run, run.turns as Turns);
  const dice = new Dice();
  const members = [
    new Neighbourhood("beam", () => searchWhole(space, run), commons),
    new Neighbourhood("annealing", () => anneal(space, run, dice), commons),
    new Neighbourhood("windows", () => searchWindows(space, run, dice), commons),
  ];
  const shareOut = (): void => {
    for (const member of members) {
      const { name } = member.strategy;
      const isReady = name === "beam" || run.best !== undefined;
      member.share = isReady ? neighbourhoodShare(member, NEIGHBOURHOODS[name]) / nodeCostOf(member) : 0;
    }
  };
  return (yield* takeTurns(commons.turns, members, shareOut)) ?? false;
}

/**
 * Large neighbourhood search: improves a plan by editing it, and by searching parts of it again. It needs nothing,
 * and gains from `key` and `bound`. The largest part is the whole, under a widening beam, so it ends with a proof.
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
export function lns(): Strategy {
  const inner: Strategy = { name: "lns", search: improve };
  return {
    name: "lns",
    *search(space, run) {
      return (yield* subSearch(inner, space, run, { sharesProofs: true, hasTurns: true })).finished;
    },
  };
}
