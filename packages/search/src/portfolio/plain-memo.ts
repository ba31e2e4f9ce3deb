import { memoizedDfs } from "../depth-first/dfs.ts";
import type { Run, Space, Turns } from "../strategy.ts";
import { isOutOfMemory, type SubSearchResult, subSearch } from "../toolkit.ts";

const NAME = "memoized-dfs";
const LEAST_EXPANDED = 4096;
/** Past this, branch and bound has searched each state three times on average. */
const MOST_REOPENED = 2 / 3;

/**
 * A weak bound spoils a memo. Its cuts leave only bounds in the table, so a state is searched again for each better
 * way to it, which can take a hundred times as long as having no bound. Where that shows, the search without the
 * bound gets as many states as the search with it, since only trying tells whether it has too many to visit.
 */
export class PlainMemo<State, Action> {
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly turns: Turns;
  private search: Generator<undefined, SubSearchResult | undefined, undefined> | undefined = undefined;
  private hasEnded = false;
  /** The prover's own counts. */
  private expanded = 0;
  private reopened = 0;

  constructor(space: Space<State, Action>, run: Run<State, Action>, turns: Turns) {
    this.space = space;
    this.run = run;
    this.turns = turns;
  }

  /** Follows a turn of the prover's, which had these counts. It returns whether it has a proof. */
  *takeTurn(expanded: number, reopened: number): Generator<undefined, boolean, undefined> {
    const { turns, run } = this;
    this.expanded += expanded;
    this.reopened += reopened;
    if (this.hasEnded || this.expanded < LEAST_EXPANDED || this.reopened < MOST_REOPENED * this.expanded)
      return false;
    this.search ??= subSearch(memoizedDfs(), this.space, run);
    turns.begin({ name: NAME, nodes: expanded });
    try {
      for (let step = this.search.next(); ; step = this.search.next()) {
        this.hasEnded = step.done === true;
        if (step.value?.finished) run.credit?.(NAME);
        if (step.done) return step.value?.finished === true;
        yield;
        if (turns.isOver) return false;
      }
    } catch (thrown) {
      if (!isOutOfMemory(thrown)) throw thrown;
      this.hasEnded = true;
      return false;
    }
  }

  release(): void {
    this.search?.return(undefined);
  }
}
