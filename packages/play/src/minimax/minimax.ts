import { type Contender, takeTurns } from "@grid/search/toolkit";
import { solvingShare } from "../policy.ts";
import type { GameRun, Rules } from "../strategy.ts";
import { deepen } from "./deepening.ts";
import type { Answer } from "./question.ts";
import { reportProof } from "./report-proof.ts";
import type { Setting } from "./search.ts";
import { solveExactly } from "./solving.ts";
import { TranspositionTable } from "./transposition-table.ts";

export interface MinimaxOptions {
  /** Called when a search meets a chance move. It may throw. */
  onChance(): void;
  /** A position that is less likely than this is searched only one move deep. */
  readonly cutoff?: number | undefined;
  /** A search that reports the guesses, in place of deepening. It returns `true` once it has reported a proof. */
  readonly guesser?: Contender<true>;
  /** Called before a proof of its own is reported. */
  onProof?(): void;
}

/** Iterative deepening, for a good move at any time, takes turns with a search to the end of the game. */
export function* minimax<State, Action>(
  rules: Rules<State, Action>,
  run: GameRun<Action>,
  { onChance, cutoff, guesser, onProof }: MinimaxOptions,
): Generator<undefined, void, undefined> {
  const facts = { repeats: false, hasChance: false };
  const setting: Setting<State, Action> = {
    rules,
    run,
    table: run.kept(TranspositionTable),
    meetChance() {
      facts.hasChance = true;
      onChance();
    },
  };
  setting.table.begin(run.memory);
  const share = solvingShare(rules, run);
  const contenders: Contender<Answer<Action> | true>[] = [
    {
      name: "deepening",
      share: 1 - share,
      steps: deepen(setting, { cutoff, reportsGuesses: !guesser, facts }),
    },
  ];
  if (guesser) contenders.unshift(guesser);
  if (run.maxDepth === Infinity && !cutoff) {
    const steps = solveExactly(setting, () => {
      facts.repeats = true;
    });
    contenders.push({ name: "solving", share, steps });
  }
  const proven = yield* takeTurns(run.turns, contenders);
  if (proven === undefined || proven === true) return;
  onProof?.();
  yield* reportProof(setting, proven);
}
