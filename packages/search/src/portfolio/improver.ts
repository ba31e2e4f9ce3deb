import type { Space, Strategy } from "../strategy.ts";
import { isOutOfMemory, MemoryAccount, type SubSearchResult, subSearch } from "../toolkit.ts";
import { type Commons, Member, type Steps } from "./member.ts";
import { IMPROVER_MEMORY } from "./policy.ts";

/** A member that looks for better plans, in memory that it gives up when a prover needs it. */
export class Improver extends Member {
  readonly strategy: Strategy;
  private readonly space: Space<unknown, unknown>;
  private attempt: Generator<undefined, SubSearchResult | undefined, undefined> | undefined = undefined;
  /** Once an attempt has ended, the next waits for a plan that costs less than this. */
  private exhaustedAt: number | undefined = undefined;

  constructor(strategy: Strategy, space: Space<unknown, unknown>, commons: Commons) {
    super(commons);
    this.strategy = strategy;
    this.space = space;
  }

  /** Whether it has anything to try. */
  get isReady(): boolean {
    return !this.hasEnded && (this.exhaustedAt === undefined || this.commons.cost < this.exhaustedAt);
  }

  /** Frees its memory. In its next turn it starts again from the best plan. */
  shed(): void {
    this.attempt?.return(undefined);
  }

  protected *search(): Steps {
    const { run } = this.commons;
    const memory = new MemoryAccount(run.memory, IMPROVER_MEMORY * (run.memory.limit ?? Infinity));
    const options = { sharesProofs: true, isTraced: false, memory };
    try {
      for (;;) {
        this.exhaustedAt = undefined;
        this.attempt = subSearch(this.strategy, this.space, run, options);
        memory.onPressure(() => this.shed());
        const result = yield* this.attempt;
        memory.releaseAll();
        if (result === undefined) continue;
        if (result.finished) return this.yieldsTies && run.best !== undefined ? undefined : true;
        this.exhaustedAt = run.best?.cost ?? Infinity;
        this.share = 0;
        yield;
      }
    } catch (thrown) {
      if (!isOutOfMemory(thrown)) throw thrown;
      return undefined;
    } finally {
      this.hasEnded = true;
      memory.releaseAll();
    }
  }
}
