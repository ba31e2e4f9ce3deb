/** A problem as a user first writes it, beside the search that the same user would write by hand. */
export interface Task {
  readonly name: string;
  /** The largest share of the hand-written search's time that Grid may take. */
  readonly atMost: number;
  /** Both return the best score of each case. */
  withGrid(): number[];
  byHand(): number[];
}
