import { BeamSearch } from "../frontier/beam-search.ts";
import type { Memory, Run, Space, Strategy } from "../strategy.ts";
import type { Dice } from "../toolkit.ts";
import { isOutOfMemory, MemoryAccount, subSearch } from "../toolkit.ts";
import { BestRoute } from "./best-route.ts";
import { Detour } from "./detour.ts";
import type { Route } from "./route.ts";
import { type Placed, Window } from "./window.ts";

const SHORTEST = 4;
const LONGEST = 256;
/** A pass follows the plan this far past its window, at most. */
const LONGEST_TAIL = 1024;
/** The beam gains one in width for every so many windows. */
const WINDOWS_PER_WIDTH = 4;
const WIDEST = 1024;

/** Searches random stretches of the best plan again, with a beam. */
class Windows<State, Action> {
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly best: BestRoute<State, Action>;
  private readonly dice: Dice;
  private readonly account: MemoryAccount;
  private searched = 0;

  constructor(
    space: Space<State, Action>,
    run: Run<State, Action>,
    best: BestRoute<State, Action>,
    dice: Dice,
    memory: Memory,
  ) {
    this.space = space;
    this.run = run;
    this.best = best;
    this.dice = dice;
    this.account = new MemoryAccount(memory);
  }

  /** Searches one window, and returns the work done. */
  *improve(route: Route<State, Action>, mayRejoin: boolean): Generator<undefined, number, undefined> {
    const { run, dice, account } = this;
    const length = Math.min(route.length, SHORTEST * (1 + dice.smallBelow(LONGEST / SHORTEST)));
    const first = dice.below(route.length - length + 1);
    const width = Math.min(WIDEST, 2 + Math.floor(this.searched++ / WINDOWS_PER_WIDTH));
    const deepest = Math.min(route.length - first, length + LONGEST_TAIL) + SHORTEST;
    const stretch = { first, end: first + length, reordersOnly: this.searched % 2 === 0 };
    let work = 1 + length;
    let plan: Action[] | undefined;
    const beam: Strategy<Placed<State>, Action> = {
      name: "window",
      *search(space, inner) {
        const pass = new BeamSearch(space, inner, account, {
          width,
          deepest,
          forgets: true,
          isTraced: false,
        });
        yield* pass.search();
        work += pass.work;
        return false;
      },
    };
    try {
      const window = new Window(this.space, route, stretch, account);
      if (mayRejoin) window.allowRejoining();
      // With `onPlan`, no state of the window reaches the run.
      yield* subSearch<Placed<State>, Action>(beam, window.toSpace(), run as Run<unknown, Action>, {
        cutoff: run.cutoff - route.costBefore(first),
        onPlan(_, { state }, moves) {
          plan = window.planFor(moves, state);
        },
      });
    } finally {
      account.releaseAll();
    }
    if (plan !== undefined) yield* this.best.offer(plan);
    return work;
  }
}

export function* searchWindows<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
  dice: Dice,
): Generator<undefined, undefined, undefined> {
  const best = new BestRoute(space, run, new Detour(space, run), run.memory);
  const windows = new Windows(space, run, best, dice, run.memory);
  try {
    for (yield* best.follow(); best.route !== undefined; yield* best.follow()) {
      run.countExpanded();
      if (run.due()) yield;
      yield* windows.improve(best.route, space.has.key);
    }
  } catch (thrown) {
    if (!isOutOfMemory(thrown)) throw thrown;
  }
  return undefined;
}
