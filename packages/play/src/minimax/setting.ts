import { Dice } from "@grid/search/toolkit";
import type { GameRun, Rules } from "../strategy.ts";
import type { Subject } from "./subject.ts";
import type { TranspositionTable } from "./transposition-table.ts";

/** What the searches for one move share. */
export interface Setting<State, Action> {
  readonly rules: Rules<State, Action>;
  readonly run: GameRun<Action>;
  readonly table: TranspositionTable;
  /** The positions that are asked about: the initial one, or the one after each of its moves. */
  readonly subjects: readonly Subject<State, Action>[];
  /** Gives the caller the verdicts of the subjects, once each has one. */
  report(): void;
  /** What has been learnt of the game: that chance moves in it, and that a position can come twice in one play. */
  hasChance: boolean;
  repeats: boolean;
  /** Called when a search first meets a chance move. It may throw. */
  onChance: (() => void) | undefined;
}

/** A subject's moves, of which the first best one is wanted. With a seed, that is any of the best. */
export function movesInOrder<State, Action>(
  { rules, run }: Setting<State, Action>,
  { state }: Subject<State, Action>,
): readonly Action[] {
  if (run.seed === undefined) return rules.candidates(state);
  const moves = [...rules.candidates(state)];
  const dice = new Dice(run.seed);
  for (let last = moves.length - 1; last > 0; last--) {
    const other = dice.below(last + 1);
    [moves[last], moves[other]] = [moves[other], moves[last]];
  }
  return moves;
}
