import type { GameRun, Rules } from "../strategy.ts";
import { type Contender, takeTurns } from "../take-turns.ts";
import { deepen } from "./deepening.ts";
import type { Answer } from "./question.ts";
import { reportProof } from "./report-proof.ts";
import type { Setting } from "./search.ts";
import { solveExactly } from "./solving.ts";
import { TranspositionTable } from "./transposition-table.ts";

/** The part of the work that goes straight for a proof: with no deadline, and with one where there is an estimate or none. */
const SOLVING_SHARE = 63 / 64;
const SOLVING_SHARE_BESIDE_ESTIMATE = 1 / 16;
const SOLVING_SHARE_BY_DEADLINE = 1 / 2;

export interface MinimaxOptions {
  /** Called when a search meets a chance move. It may throw. */
  onChance(): void;
  /** A position that is less likely than this is never searched. */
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
  const byDeadline = rules.has.estimate ? SOLVING_SHARE_BESIDE_ESTIMATE : SOLVING_SHARE_BY_DEADLINE;
  const share = run.hasDeadline ? byDeadline : SOLVING_SHARE;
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
