import type { Rounds, Walker } from "./division.ts";
import type { OptionSpec, OptionValues } from "./option-spec.ts";
import type { Backward, Dominance, Key } from "./problem.ts";
import type { TraceEvent } from "./trace.ts";

/**
 * The engine's view of a problem: arrays, defaults filled in, numbers checked.
 * Everything is a *cost* to minimize, so the scores of a maximizing problem are negated.
 */
export interface Space<State, Action> {
  /** The problem's own objective. */
  readonly objective: "maximize" | "minimize";
  /** Where every plan starts. */
  readonly initial: State;
  /** The most actions in a plan, or `Infinity`. */
  readonly maxDepth: number;
  /** Which optional methods the problem has. */
  readonly has: Readonly<Record<"step" | "value" | "isGoal" | "key" | "bound" | "undoes", boolean>>;
  /** Whether a plan's cost is its length: minimizing, with neither `step` nor `value`. */
  readonly costIsLength: boolean;
  /** The problem's dominance rule, if any. */
  readonly dominance: Dominance<State> | undefined;
  /** The problem seen from its goals, if it says. A space with other moves or goals must not pass this on. */
  readonly backward?: Backward<State, Action>;
  /** Whether `backward` stands for `reversible`, so that the space's own moves lead backward too. */
  readonly isReversible?: boolean | undefined;
  /** The problem's own figure for the size of a state, if any. */
  readonly stateBytes: number | undefined;
  /** The moves from a state. */
  actions(state: State): readonly Action[];
  /** The state after a move. Pass a `spare` only if nothing holds it. */
  apply(state: State, action: Action, spare?: State): State;
  /** The cost of a move; `Infinity` if it is impossible. */
  stepCost(state: State, action: Action, next: State): number;
  /** The cost of ending in a state; `Infinity` if that is impossible. */
  endCost(state: State): number;
  /** Whether a state is a goal; never, if the problem has no goals. */
  isGoal(state: State): boolean;
  /** A cost that the state's future cannot go below; `-Infinity` if unknown. */
  floor(state: State, movesLeft: number): number;
  /** The state's key, as a primitive that stays valid and suits a `Map`. Call it only if `has.key`. */
  key(state: State): Key;
  /** Whether an action only takes back the one before. */
  undoes(action: Action, previous: Action): boolean;
}

/** A stretch of zeroed bytes, as two kinds of array. */
export interface Room {
  /** The bytes as 32-bit words. */
  readonly words: Int32Array;
  /** The same bytes as floats. */
  readonly floats: Float64Array;
}

/** The memory cap of a search. */
export interface Memory {
  /** Counts bytes against the cap, and ends the search if they do not fit. */
  reserve(bytes: number): void;
  /** Gives bytes back. */
  release(bytes: number): void;

  /** The cap, in bytes. */
  readonly limit?: number;
  /** The bytes that can be reserved without a cache having to give way. */
  readonly available?: number;
  /** Registers a cache, which must release its bytes when `shed` is called. It returns a way to unregister. */
  onPressure?(shed: () => void): () => void;
  /** Room of a multiple of 8 bytes, sooner than a new buffer. It is not counted, and lasts only until the search ends. */
  allocate?(bytes: number): Room;
}

/** The best plan of a search so far. */
export interface BestPlan {
  /** Its cost. */
  readonly cost: number;
  /** Its actions, for `playPlan`. Do not change the list. */
  actions(): readonly unknown[];
}

/** One search's turn, among several that share a run. */
export interface Turn {
  /** The name to which its plans and bounds are credited. */
  readonly name: string;
  /** Once it has expanded this many states, `run.due()` says to yield. */
  readonly nodes: number;
  /** Set it if its plans give way to an equal one from a turn that does not. Default: `false`. */
  readonly yieldsTies?: boolean;
}

/** Lets a strategy share its work among searches by counting nodes, so that the clock changes no plan. */
export interface Turns {
  /** The states expanded so far, in all turns. */
  readonly expanded: number;
  /** The states made so far. */
  readonly generated: number;
  /** The states that a table knew, and that no memo cut. In a depth-first search they were searched again. */
  readonly reopened: number;
  /** The most actions on any path so far. */
  readonly maxDepth: number;
  /** The same within the current turn, if that is known. */
  readonly depth?: number;
  /** The best bound that any search has proven. */
  readonly lowerBound: number;
  /** Whether a limit on time or nodes will end the search, so that an early answer is worth some work. */
  readonly hasDeadline: boolean;
  /** Roughly how many states that limit allows to be expanded. It comes from the options, and not from a clock. */
  readonly horizon?: number | undefined;
  /** Whether `stopAt` or `stopAtGap` ends the search at a plan that is good enough. */
  readonly hasTarget: boolean;
  /** Whether a `signal` may end the search at any time. Default: `false`. */
  readonly hasSignal?: boolean;
  /** Whether the current turn has had its nodes. */
  readonly isOver: boolean;
  /** Starts a turn. */
  begin(turn: Turn): void;
}

/** A strategy's link to the driver, which keeps the limits, the statistics and the best plan. */
export interface Run<State, Action> {
  /** A plan is of interest only if it costs less than this: the incumbent's cost, or `Infinity`. */
  readonly cutoff: number;
  /** The memory cap. */
  readonly memory: Memory;
  /** Present if the caller wants the search tree. */
  readonly trace: ((event: TraceEvent<Action>) => void) | undefined;
  /** Ask once for each small unit of work, and yield when it says so. */
  due(): boolean;
  /** Counts a state whose actions are about to be listed, and ends the search at the node limit. */
  countExpanded(): void;
  /** Counts a state that `apply` made, this many actions from the start. */
  countGenerated(depth: number): void;
  /** Counts a branch that the named rule cut. */
  countPruned(rule: string): void;
  /**
   * Reports a plan, which is kept if it costs less than `cutoff`. A function is called only on need.
   * With the cost's `rounding`, a tie with another search's plan is not taken for an improvement.
   */
  offer(cost: number, state: State, actions: readonly Action[] | (() => Action[]), rounding?: number): void;
  /** Reports that no plan yet to be offered costs less than `lowerBound`. */
  prove(lowerBound: number): void;

  /** The legal moves that a start under `repair` led to, if they are no plan. */
  readonly wishes?: readonly unknown[] | undefined;
  /** The incumbent, which may come from `startFrom` or from another search. */
  readonly best?: BestPlan | undefined;
  /** Present in the run of a whole search. */
  readonly turns?: Turns;
  /** Counts a state that a table already knew. */
  countHit?(): void;
  /** For a strategy that stands for others: names the one now at work, for the result. */
  credit?(strategy: string): void;
  /**
   * Reports that plans get better without end. Offer one first. It ends the search, unless the caller has a
   * score to reach: then it returns, and the strategy should go on offering better plans.
   */
  proveUnbounded?(): void;
}

/** What `auto` and `anytime` need to know of a strategy, to share the work well. */
export interface Traits {
  /** Whether its bound rises as it goes, and so shows how far off a proof is. Default: `false`. */
  readonly raisesBound?: boolean;
  /** Whether it holds every state that waits, so that a better plan saves it little work. Default: `false`. */
  readonly keepsFrontier?: boolean;
  /** What expanding or making a state costs it, where a depth-first search with a memo spends 1, and A* 2. Default: 1. */
  readonly nodeCost?: number;
}

/** How a search is shared among threads or machines. */
export interface Division<State = unknown, Action = unknown> {
  /** The name for the result. Default: the strategy's. */
  readonly name?: string;
  /** Makes one worker's walker. */
  walker(run: Run<State, Action>): Walker;
  /** Present for a search by rounds. Each round is divided, and ends before the next begins. */
  rounds?(): Rounds;
  /** A search for good plans, to run beside the workers. Its plans cut only what is strictly worse. */
  readonly improver?: Strategy;
  /** Those of the workers' search, by which the improver gets its share. Default: none. */
  readonly traits?: Traits;
}

/** A way to search. It keeps nothing between runs. Leave out the type arguments if it suits any problem. */
export interface Strategy<State = unknown, Action = unknown> {
  /** Its name in results and on the command line. */
  readonly name: string;
  /** What the problem lacks for this strategy, such as `["key"]`. Default: nothing. */
  missing?(space: Space<State, Action>): string[];
  /**
   * Searches, and yields whenever `run.due()`. It returns `true` only if no plan that it did not offer can
   * beat the incumbent. A limit ends it by an exception, which it must let pass.
   */
  search(space: Space<State, Action>, run: Run<State, Action>): Generator<undefined, boolean, undefined>;

  /** How it behaves beside other searches. Default: like a depth-first search. */
  readonly traits?: Traits;
  /** Its options by name. Each becomes a flag, and reaches threads and workers. It needs `withOptions`. */
  readonly optionSpecs?: Readonly<Record<string, OptionSpec<number | string | boolean>>>;
  /** The same strategy with other options. It gets every one of them, checked and with defaults filled in. */
  withOptions?(values: OptionValues): Strategy<State, Action>;
  /** A search for good plans with the option `seed`, which spare threads run beside it. Default: none. */
  readonly improver?: Strategy;
  /** How to share its search among threads or machines. Default, or `undefined`: it runs on one thread. */
  divide?(space: Space<State, Action>): Division<State, Action> | undefined;
}
