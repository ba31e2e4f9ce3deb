/**
 * A stretch of a depth-first search, as action indexes. At each depth the walk takes the action `path`
 * names, and then the later ones below `ends`. Past the end of `path` it takes every action.
 */
export interface Piece {
  /** The first action to take at each depth. */
  readonly path: readonly number[];
  /** One past the last action to take at each depth. */
  readonly ends: readonly number[];
}

/** The piece that covers a whole search. */
export const WHOLE: Piece = { path: [], ends: [] };

/** A plan as plain data, which can pass between threads and machines. */
export interface IndexedPlan {
  /** Its cost. */
  readonly cost: number;
  /** The rounding of that cost. Default: 0. */
  readonly rounding?: number;
  /** The index of each action in its state's list. */
  readonly path: readonly number[];
}

/** One round of a search that goes over its tree again and again, as iterative deepening does. */
export interface Round {
  /** No plan costs less than this. */
  readonly lowerBound: number;
  /** The round looks for plans that cost this or less. */
  readonly limit: number;
  /** Whether to look for each state's key on the path to it. */
  readonly checksCycles: boolean;
}

/** What a round showed. */
export interface RoundReport {
  /** The least f-cost that was past the limit. */
  readonly nextLimit: number;
  /** The states that it expanded. */
  readonly expanded: number;
  /** The branches that it cut by the rule `"cycle"`. */
  readonly cycles: number;
}

/** Chooses one round after another. */
export interface Rounds {
  /** The round to search now. */
  readonly current: Round;
  /** The states that it may expand before it is given up. */
  readonly budget: number;
  /** Moves on from a round that went past its budget. */
  giveUp(): void;
  /** Moves on from a round that finished with no plan. */
  complete(report: RoundReport): void;
}

/** What a {@link Walker} has found since its piece began. */
export interface Findings {
  /** The last plan that it offered. */
  readonly best?: IndexedPlan;
  /** In a search by rounds, the least f-cost that was past the limit. */
  readonly nextLimit?: number;
  /** In a count, the plans found. */
  readonly count?: bigint;
  /** In a search that is not exact, a cost that no plan which it passed over can go below. */
  readonly passedOver?: number;
  /** Whether it met cycles, which need one table and so one thread. */
  readonly metCycles?: boolean;
}

/** A search that can pause, and take up any piece of its tree. The toolkit's `Stack` does most of that. */
export interface Walker {
  /** Starts on a piece. Tables may be kept from earlier pieces, if they hold only proven facts. */
  begin(piece: Piece, round?: Round): void;
  /** Works until `run.due()`. It returns whether the piece is finished. */
  advance(): boolean;
  /** What is left of the piece after a pause, or `undefined` if it must first go on a little. */
  rest(): Piece | undefined;
  /** What it has found in this piece. */
  findings(): Findings;
}
