import type { Move } from "@grid/game-2048/play";
import { oneOf, wholeNumber } from "../frame/checks.ts";
import { type Fields, Store } from "../frame/store.ts";
import { Game } from "./game.ts";

export const THINKING_TIMES = { "0.01 s a move": 10, "0.25 s a move": 250, "1 s a move": 1000 };
const MOVES: Readonly<Record<string, Move>> = { l: "left", r: "right", u: "up", d: "down" };

interface Kept {
  game: Game;
  /** The game that was last put aside. */
  previous?: Game;
  timeLimitMs: number;
}

export const newGame = (): Game => new Game(Math.floor(Math.random() * 2 ** 32));

/** A letter a move, since a game of thousands is written after each one. */
function writeGame({ seed, played }: Game): Fields {
  return { seed, moves: played.map((move) => move[0]).join("") };
}

function readGame({ seed, moves }: Fields): Game {
  const played = Array.from(String(moves), (letter) => MOVES[oneOf(Object.keys(MOVES), letter)]);
  return new Game(wholeNumber(seed), played);
}

function read({ game, previous, timeLimitMs }: Fields): Kept {
  return {
    game: readGame(game as Fields),
    previous: previous === undefined ? undefined : readGame(previous as Fields),
    timeLimitMs: oneOf(Object.values(THINKING_TIMES), timeLimitMs),
  };
}

const store = new Store("2048", 1);

/** It outlasts a visit to the room, and a reload as `keep` last left it. */
export const kept: Readonly<Kept> = store.load(read) ?? { game: newGame(), timeLimitMs: 250 };

export function keep(changes: Partial<Kept>): void {
  const { game, previous, timeLimitMs } = Object.assign(kept, changes);
  store.save({ game: writeGame(game), previous: previous && writeGame(previous), timeLimitMs });
}
