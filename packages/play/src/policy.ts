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

/** After a proof, the part that goes into showing that a game always ends, if it does not say so (`games`). */
export const ENDING_SHARE: number = 1 / 4;
