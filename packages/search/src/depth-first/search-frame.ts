import { Frame, roundingOf } from "../toolkit.ts";

/** The `reliesOn` of a search whose cuts were all facts about futures. */
export const NOTHING = Infinity;
/** The `reliesOn` of a search that holds only for the whole path, or that another piece shares. */
export const THE_PATH = -1;

/** What depth-first search knows of a state on its path. */
export class SearchFrame<State, Action> extends Frame<State, Action> {
  /** Tells nodes apart, and rises in the order that they are met. */
  order = 0;
  /** The best floor that a pruner gave before the search, and which pruner. */
  floor = -Infinity;
  floorRule = 0;
  /** What the actions tried so far showed: none leads below `lower`, and one reaches `upper`. */
  lower = Infinity;
  upper = Infinity;
  /**
   * The earliest `order` that a cut in this subtree relied on, where the cut was not a fact about a future
   * but "this is searched elsewhere". If it precedes this node, `lower` proves nothing by itself.
   */
  reliesOn = NOTHING;

  /** Whether optional rules are left out here. */
  skipsOptional = false;

  /** Whether `lower` is a fact about this state's future. */
  get isProven(): boolean {
    return this.reliesOn >= this.order;
  }

  /** Starts on a new state, where ending costs `ending`. */
  reset(order: number, ending: number): void {
    this.order = order;
    this.reliesOn = NOTHING;
    this.floor = -Infinity;
    this.lower = ending;
    this.upper = ending;
  }

  /** Takes in what the search of a child showed of its future. */
  absorb(step: number, lower: number, upper: number): void {
    const sum = step + lower;
    // It errs upwards, so that rounding never makes a tie look like an improvement.
    if (sum < this.lower) this.lower = Math.min(this.lower, sum + roundingOf(step, sum));
    if (step + upper < this.upper) this.upper = step + upper;
  }
}
