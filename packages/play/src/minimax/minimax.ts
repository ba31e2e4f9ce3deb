import { type Contender, takeTurns } from "@grid/search/toolkit";
import { SAMPLING_SHARE, solvingShare } from "../policy.ts";
import { deepen } from "./deepening.ts";
import { reportBetterMove, reportGuesses } from "./report-guesses.ts";
import type { Setting } from "./setting.ts";
import { solveExactly } from "./solving.ts";
import type { Subject } from "./subject.ts";

/** A search that reports the guesses, in place of deepening. */
export interface Guesser<State, Action> {
  /** Positions that deepening is to search as well. */
  readonly watched: readonly Subject<State, Action>[];
  /** Called after each pass. */
  learn(): void;
  /** Whether its search has ended with a proof of every subject, and so returned `true`. */
  readonly hasProven: boolean;
  steps(): Generator<undefined, true | undefined, undefined>;
}

export interface MinimaxOptions<State, Action> {
  /** A position that is less likely than this is searched only one move deep. */
  readonly cutoff?: number | undefined;
  readonly guesser?: Guesser<State, Action> | undefined;
  /** Called if it is not the guesser that ends the search with a proof. */
  onProof?(): void;
}

/** Iterative deepening, for a good move at any time, takes turns with a search to the end of the game. */
export function* minimax<State, Action>(
  setting: Setting<State, Action>,
  { cutoff, guesser, onProof }: MinimaxOptions<State, Action> = {},
): Generator<undefined, void, undefined> {
  const { rules, run } = setting;
  const share = solvingShare(rules, run);
  const deepening = deepen(setting, {
    cutoff,
    watched: guesser?.watched ?? [],
    duringPass: guesser ? undefined : (...found) => reportBetterMove(setting, ...found),
    *afterPass(search, question) {
      if (guesser) guesser.learn();
      else yield* reportGuesses(setting, search, question);
    },
  });
  const contenders: Contender<true>[] = [{ name: "deepening", share: 1 - share, steps: deepening }];
  if (guesser) contenders.unshift({ name: "mcts", share: SAMPLING_SHARE, steps: guesser.steps() });
  if (run.maxDepth === Infinity && !cutoff)
    contenders.push({ name: "solving", share, steps: solveExactly(setting) });
  const isProven = yield* takeTurns(run.turns, contenders);
  if (isProven && !guesser?.hasProven) onProof?.();
}
