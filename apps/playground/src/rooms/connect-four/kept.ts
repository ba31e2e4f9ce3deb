import { listOf, oneOf, wholeNumber } from "../frame/checks.ts";
import { type Fields, Store } from "../frame/store.ts";
import { Game, type Side } from "./game.ts";
import type { Level } from "./levels.ts";

export const SIDES: Readonly<Record<string, Side>> = { You: "you", Grid: "grid" };
export const LEVELS: Readonly<Record<string, Level>> = { Easy: "easy", Medium: "medium", Hard: "hard" };
export const THINKING_TIMES = { "0.01 s": 10, "0.5 s": 500, "3 s": 3000 };

interface Kept {
  game: Game;
  /** For the next game. */
  first: Side;
  level: Level;
  timeLimitMs: number;
  showsValues: boolean;
}

function read(fields: Fields): Kept {
  return {
    game: new Game(oneOf(Object.values(SIDES), fields.begunBy), listOf(fields.played, wholeNumber)),
    first: oneOf(Object.values(SIDES), fields.first),
    level: oneOf(Object.values(LEVELS), fields.level),
    timeLimitMs: oneOf(Object.values(THINKING_TIMES), fields.timeLimitMs),
    showsValues: fields.showsValues === true,
  };
}

const store = new Store("connect-four", 1);

/** It outlasts a visit to the room, and a reload. */
export const kept: Readonly<Kept> = store.load(read) ?? {
  game: new Game("you"),
  first: "you",
  level: "medium",
  timeLimitMs: 500,
  showsValues: false,
};

export function keep(changes: Partial<Kept>): void {
  const { game, ...settings }: Kept = Object.assign(kept, changes);
  store.save({ begunBy: game.first, played: game.played, ...settings });
}
