import type { Move } from "@grid/game-2048/play";

/** Which way to slide these tiles, of a game that is not over? */
export interface Question {
  readonly rows: readonly (readonly number[])[];
  readonly timeLimitMs: number;
}

export interface Answer {
  readonly move: Move;
  readonly proven: boolean;
}
