import { ProblemError } from "../errors.ts";
import type { Space, Strategy } from "../strategy.ts";
import { isOutOfMemory } from "../toolkit.ts";
import type { Choice } from "./choose.ts";
import { type Commons, Member, type Steps } from "./member.ts";

/** The halves of a plan do not join where a key merges mirror images, which other strategies allow. */
function isMisjoined(thrown: unknown): boolean {
  return thrown instanceof ProblemError && thrown.method === "backward";
}

/** A member that works on the proof, until it has one, runs out of memory or cannot go on. */
export class Prover extends Member {
  readonly choice: Choice;
  /** What ended it, if it threw something that another prover may get past. */
  failure: unknown = undefined;
  private readonly space: Space<unknown, unknown>;
  private made: Strategy | undefined = undefined;

  constructor(choice: Choice, space: Space<unknown, unknown>, commons: Commons) {
    super(commons);
    this.choice = choice;
    this.space = space;
  }

  get strategy(): Strategy {
    this.made ??= this.choice.make(this.space);
    return this.made;
  }

  protected *search(): Steps {
    const { run } = this.commons;
    try {
      if (yield* this.strategy.search(this.space, run)) {
        run.credit?.(this.name);
        return true;
      }
    } catch (thrown) {
      if (!isOutOfMemory(thrown) && !isMisjoined(thrown)) throw thrown;
      this.failure = thrown;
    }
    this.hasEnded = true;
    return undefined;
  }
}
