import type { Rollout } from "./rollout.ts";

/** A wish is not looked for further ahead than this. */
const LONGEST_QUEUE = 256;
/** A run that goes on for longer than this past its wishes is likely to be going round a cycle. */
export const LONGEST_IMPROVISATION = 4096;

/**
 * How a list of wishes is followed where one is illegal. Read `by place`, that wish is lost, as suits a list that fills
 * slots. Read `by priority`, it waits while the next that is legal goes first, as suits an order of tasks.
 */
export type Reading = "by place" | "by priority";
export const READINGS: readonly Reading[] = ["by place", "by priority"];

/** Follows actions as wishes, with another legal move where none can be granted. So every list leads somewhere. */
export class Wishes<State, Action> {
  /** The place of the first action of the rollout's base that is still to come. */
  place = 0;
  /** The wishes that come before it. */
  waiting: unknown[] = [];
  reading: Reading = "by place";
  /** Whether that other move is the cheapest, and not the first. */
  isGreedy = true;
  private readonly rollout: Rollout<State, Action>;

  constructor(rollout: Rollout<State, Action>) {
    this.rollout = rollout;
  }

  /** Starts on some wishes, which the base follows from a place. It takes the list over. */
  begin(waiting: unknown[], place: number): void {
    this.waiting = waiting;
    this.place = place;
  }

  /** Makes the next move. It returns `false` at a goal or a dead end, or where the wishes end and a plan may. */
  advance(): boolean {
    const { rollout, waiting } = this;
    const { actions } = rollout.base;
    if (waiting.length === 0 && this.place === actions.length) return !rollout.mayEnd && this.improvise();
    if (rollout.choices().length === 0) return false;
    if (this.reading === "by place")
      return rollout.play(waiting.length > 0 ? waiting.shift() : actions[this.place++]) || this.improvise();
    for (let at = 0; at < waiting.length && at < LONGEST_QUEUE; at++) {
      if (!rollout.play(waiting[at])) continue;
      if (at === 0) waiting.shift();
      else waiting.splice(at, 1);
      return true;
    }
    while (this.place < actions.length && waiting.length < LONGEST_QUEUE) {
      const wish = actions[this.place++];
      if (rollout.play(wish)) return true;
      waiting.push(wish);
    }
    return !rollout.mayEnd && this.improvise();
  }

  private improvise(): boolean {
    return this.rollout.improvise(this.isGreedy);
  }
}
