import { WideningBeam } from "../frontier/widening-beam.ts";
import type { Memory, Run, Space, Strategy } from "../strategy.ts";
import { Dice, isOutOfMemory } from "../toolkit.ts";
import { Annealing } from "./annealing.ts";
import { BestRoute } from "./best-route.ts";
import { Detour } from "./detour.ts";
import type { Route } from "./route.ts";
import { Windows } from "./windows.ts";

const BEAM_GROWTH = 2;
/** Alone and with no deadline, it stops if a beam narrower than this fills the memory. Otherwise it goes on without the beam. */
const WIDE = 1024;
/** A window is a second kind of space, which slows the code that it shares with a prover. So there they start late. */
const WINDOWS_WAIT = 2 ** 15;
const LEAST_ANNEALING = 1024;
/** How many times its share a neighbourhood gets, while it has improved the plan in the later half of its work. */
const FAVOUR = 4;

/** A way to look for a better plan, and how it has fared. */
class Neighbourhood<State, Action> {
  work = 0;
  private workAtSuccess = -1;
  private readonly share: number;
  private readonly search: (route: Route<State, Action>) => Generator<undefined, number, undefined>;

  constructor(
    share: number,
    search: (route: Route<State, Action>) => Generator<undefined, number, undefined>,
  ) {
    this.share = share;
    this.search = search;
  }

  /** The one with the least goes next. */
  get debt(): number {
    return this.work / (2 * this.workAtSuccess >= this.work ? FAVOUR * this.share : this.share);
  }

  *explore(route: Route<State, Action>, run: Run<State, Action>): Generator<undefined, void, undefined> {
    const before = route.cost;
    this.work += yield* this.search(route);
    if (run.cutoff < before) this.workAtSuccess = this.work;
  }
}

/** The search of {@link lns}, alone or beside a prover. Only alone is it traced, and only its passes of the whole space. */
export function* improve<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
  memory: Memory,
  isAlone: boolean,
): Generator<undefined, boolean, undefined> {
  const beam = new WideningBeam(space, run, memory, isAlone);
  const detour = new Detour(space, run);
  const best = new BestRoute(space, run, detour, memory);
  yield* best.follow();
  while (best.route === undefined) {
    yield* beam.pass(BEAM_GROWTH);
    if (beam.isProven) return true;
    yield* best.follow();
  }

  const dice = new Dice();
  const annealing = new Annealing(run, detour, best, dice, best.route);
  const windows = new Windows(space, run, best, dice, memory);
  const neighbourhoods = [
    new Neighbourhood<State, Action>(2, () => beam.pass(BEAM_GROWTH)),
    new Neighbourhood<State, Action>(4, (route) =>
      annealing.improve(route, LEAST_ANNEALING + 16 * route.length),
    ),
    new Neighbourhood<State, Action>(1, (route) => windows.improve(route, detour.trustsKeys)),
  ];
  const [, editing, reopening] = neighbourhoods;
  if (!isAlone) reopening.work = WINDOWS_WAIT;
  while (!beam.isProven) {
    if (run.due()) yield;
    const next = neighbourhoods.reduce((least, other) => (other.debt < least.debt ? other : least));
    try {
      yield* next.explore(best.route, run);
    } catch (thrown) {
      const wouldNeverEnd = isAlone && beam.width < WIDE && !run.turns?.hasDeadline;
      if (!isOutOfMemory(thrown) || next === editing || wouldNeverEnd) throw thrown;
      beam.release();
      next.work = Infinity;
    }
    yield* best.follow();
  }
  beam.release();
  return true;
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
  return { name: "lns", search: (space, run) => improve(space, run, run.memory, true) };
}
