/** A board that looks the tables up less often says nothing of the work to come. */
const LOOKUPS_OF_A_HARD_BOARD = 20_000;

/** What the earlier boards of one size asked of the tables. */
export interface Workload {
  readonly lookups: number;
  readonly hardBoards: number;
}

export const NO_WORK: Workload = { lookups: 0, hardBoards: 0 };

/** The workload after one more board, by the end of which there had been `lookups` in all. */
export function afterBoard(before: Workload, lookups: number): Workload {
  const isHard = lookups - before.lookups >= LOOKUPS_OF_A_HARD_BOARD;
  return { lookups, hardBoards: before.hardBoards + (isHard ? 1 : 0) };
}
