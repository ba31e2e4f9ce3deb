import { type Problem, type Result, type Run, type Space, type Strategy, solve } from "@grid/search";
import type { Fault } from "./judge-result.ts";

/** A strategy that makes this many moves without counting a node is deaf to the node limit. */
const RUNAWAY_MOVES = 2_000_000;
/** So is one to time and signals, if it makes this many without yielding. */
const UNBROKEN_MOVES = 250_000;

/** The conditions of one search. */
export interface Conditions {
  readonly nodeLimit?: number;
  readonly memoryLimitBytes: number | undefined;
  /** Whether `apply` gets the spares that the strategy passes. */
  readonly recycles?: boolean;
  /** Whether `run.due()` always says yes after the first move, and the search ends at the next yield. */
  readonly interrupts?: boolean;
}

const UNCOUNTED: Fault<never> = {
  symptom: `it made ${RUNAWAY_MOVES} moves without counting a node, so a node limit cannot stop it`,
  remedy: "Call run.countExpanded() each time that it lists a state's actions",
  values: [0, RUNAWAY_MOVES],
};
const UNYIELDING: Fault<never> = {
  symptom: `it made ${UNBROKEN_MOVES} moves without yielding, so a time limit or a signal cannot stop it`,
  remedy: "Put `if (run.due()) yield;` in its innermost loop, and call an inner search with `yield*`",
  values: [0, UNBROKEN_MOVES],
};
const SWALLOWED: Fault<never> = {
  symptom: "it caught the exception by which the node limit ends a search",
  remedy: "Clean up with `finally`, or throw again whatever it catches and did not throw itself",
  values: ["an exception that passes", "one that was caught"],
};

/** One search, watched for ignored limits. It counts moves, so that no verdict depends on the clock. */
export class WatchedSearch<State, Action> {
  /** Absent if the search was broken off for a `fault`. */
  readonly result: Result<State, Action> | undefined = undefined;
  fault: Fault<Action> | undefined = undefined;
  hasPassedSpare = false;
  private readonly conditions: Conditions;
  private moves = 0;
  private uncountedMoves = 0;
  private isHalted = false;

  constructor(problem: Problem<State, Action>, strategy: Strategy<State, Action>, conditions: Conditions) {
    this.conditions = conditions;
    const { nodeLimit, memoryLimitBytes } = conditions;
    const watched: Strategy<State, Action> = {
      name: strategy.name,
      search: (space, run) => this.search(strategy, space, run),
    };
    try {
      const result = solve(problem, { strategy: watched, nodeLimit, memoryLimitBytes });
      if (!this.fault) this.result = result;
    } catch (thrown) {
      if (!this.fault) throw thrown;
    }
  }

  private get mustStop(): boolean {
    return this.fault !== undefined || (this.conditions.interrupts === true && this.moves > 0);
  }

  private *search(
    strategy: Strategy<State, Action>,
    space: Space<State, Action>,
    run: Run<State, Action>,
  ): Generator<undefined, boolean, undefined> {
    this.watchMoves(space);
    this.watchLimits(run);
    const steps = strategy.search(space, run);
    try {
      let step = steps.next();
      for (; !step.done; step = steps.next()) {
        if (this.mustStop) return false;
        yield;
      }
      if (this.isHalted) this.fault ??= SWALLOWED;
      return step.value;
    } finally {
      steps.return(false);
    }
  }

  private watchMoves(space: Space<State, Action>): void {
    const apply = space.apply.bind(space);
    space.apply = (state, action, spare): State => {
      if (++this.uncountedMoves > RUNAWAY_MOVES) this.breakOff(UNCOUNTED);
      if (++this.moves > UNBROKEN_MOVES && this.conditions.interrupts) this.breakOff(UNYIELDING);
      this.hasPassedSpare ||= spare !== undefined;
      return apply(state, action, this.conditions.recycles ? spare : undefined);
    };
  }

  private watchLimits(run: Run<State, Action>): void {
    const [due, countExpanded] = [run.due.bind(run), run.countExpanded.bind(run)];
    run.due = (): boolean => due() || this.mustStop;
    run.countExpanded = (): void => {
      if (this.isHalted) this.breakOff(SWALLOWED);
      this.uncountedMoves = 0;
      try {
        countExpanded();
      } catch (halt) {
        this.isHalted = true;
        throw halt;
      }
    };
  }

  private breakOff(fault: Fault<Action>): never {
    this.fault ??= fault;
    throw this.fault;
  }
}
