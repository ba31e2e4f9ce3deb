import { finishAsync } from "@grid/search/toolkit";
import { INTERRUPTED, OK } from "../exit-status.ts";
import { note, print, printJson, showProgress, showsProgress } from "../terminal/output.ts";
import { decimal, duration, grouped } from "../terminal/units.ts";
import { type Contest, DEFAULT_MOVE_MS, Engine } from "./contest.ts";
import type { AnyMatch } from "./line.ts";
import { jsonScore, roughly } from "./verdict.ts";

const PROGRESS_MS = 100;

export interface Series {
  readonly games: number;
  /** That of the first game. Each further one adds 1, so that any game can be played again by itself. */
  readonly seed: number;
  readonly json: boolean;
}

/** Chance may move for a long time, during which a signal must still be heard. */
function* rollOn(match: AnyMatch, signal: AbortSignal): Generator<undefined, void, undefined> {
  while (!signal.aborted && match.turn === "chance") {
    match.roll();
    yield;
  }
}

/** Plays until the game is over or a signal comes. */
async function playOut(contest: Contest, match: AnyMatch, engine: Engine, seed: number): Promise<void> {
  const { signal, flags } = contest;
  for (;;) {
    await finishAsync(rollOn(match, signal));
    if (signal.aborted || match.turn === "over") return;
    const { action } = await engine.think(match, DEFAULT_MOVE_MS.alone, { seed, tolerance: flags.tolerance });
    if (signal.aborted) return;
    match.play(action);
  }
}

function summarise(scores: readonly number[], moves: number, elapsedMs: number): string {
  const sorted = scores.toSorted((a, b) => a - b);
  const { length } = sorted;
  const mean = sorted.reduce((sum, score) => sum + score, 0) / length;
  const median = (sorted[(length - 1) >> 1] + sorted[length >> 1]) / 2;
  return (
    `${grouped(length)} ${length === 1 ? "game" : "games"}: mean score ${roughly(mean)}, median ${roughly(median)}, ` +
    `lowest ${sorted[0]}, highest ${sorted[length - 1]}; ${grouped(moves)} moves in ${duration(elapsedMs)}`
  );
}

/** Grid makes every move. A game that a signal cuts short is left out of the results. */
export async function playAlone(contest: Contest, { games, seed: firstSeed, json }: Series): Promise<number> {
  const startedAt = performance.now();
  const scores: number[] = [];
  let allMoves = 0;
  for (let number = 1; number <= games && !contest.signal.aborted; number++) {
    const seed = firstSeed + number - 1;
    const engine = new Engine(contest, seed);
    const match = await engine.start(seed);
    if (!match) break;
    const standing = (): string =>
      `game ${number} of ${games}: score ${decimal(match.score)}, ${grouped(match.moves)} moves`;
    const ticker = showsProgress() ? setInterval(() => showProgress(standing()), PROGRESS_MS) : undefined;
    await playOut(contest, match, engine, seed).finally(() => clearInterval(ticker));
    if (contest.signal.aborted) {
      note(`interrupted in ${standing()}`);
      break;
    }
    const { score, moves } = match;
    scores.push(score);
    allMoves += moves;
    if (json) printJson({ score: jsonScore(score), moves, seed });
    else print(`${standing()}, seed ${seed}`);
  }
  if (!json && scores.length > 0) print(summarise(scores, allMoves, performance.now() - startedAt));
  return contest.signal.aborted ? INTERRUPTED : OK;
}
