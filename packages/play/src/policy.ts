// How the searches for a move share their nodes. Each share was chosen by the benchmark that it names.
import type { GameRun, Rules } from "./strategy.ts";

/** That of `mcts`, against 1 for the exact searches together (`games`: tic-tac-toe). */
export const SAMPLING_SHARE = 1;

/** The part of the exact searches' nodes that goes straight for a proof. Iterative deepening has the rest. */
export function solvingShare(rules: Rules<unknown, unknown>, run: GameRun<unknown>): number {
  // With no deadline, a guess is only for a search that is aborted (`connect-four`).
  if (!run.hasDeadline) return 63 / 64;
  // With an estimate, looking deeper is what makes a move good (`games`: the real 2048).
  return rules.has.estimate ? 1 / 16 : 1 / 2;
}

/**
 * The count of nodes at which a search for pace, or for an equal move, gives up. A proof may come at once from the
 * game's bounds where its pace is out of reach, and a caller with no limit must still get an answer.
 */
export function endOfSecondSearch({ turns }: GameRun<unknown>): number {
  return 2 ** 20 + 16 * turns.expanded;
}

/** After a proof, the part that goes into visiting every position, for the move and the line (`games`). */
export const INDUCTION_SHARE: number = 1 / 4;
