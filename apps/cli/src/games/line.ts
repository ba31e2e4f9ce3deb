import { bestMove, Match, type Move } from "@grid/play";
import { type DrawnCase, nameAction, type Puzzle, printable } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { describe, indexOfAction } from "@grid/search/toolkit";
import { BROKEN } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import type { AnyGame } from "../puzzles/is-game.ts";
import { drawState } from "../terminal/draw.ts";
import { print } from "../terminal/output.ts";
import { decimal } from "../terminal/units.ts";

export type AnyMove = Move<unknown>;
export type AnyMatch = Match<unknown, unknown>;

/** Runs a game's `prepare`, for a command that makes moves with no search. */
export function prepare(game: AnyGame): void {
  bestMove(game, { maxDepth: 0 });
}

/** A game's moves, in the shape that the readers of typed moves take. */
export function asProblem(game: AnyGame): Problem<unknown, unknown> {
  return {
    objective: "maximize",
    initial: game.initial,
    actions: (state) => game.actions(state),
    apply: (state, action) => game.apply(state, action),
  };
}

/** A strategy may be a plug-in's own, and so its moves are not taken on trust. */
export function demandLegal(match: AnyMatch, action: unknown, strategy: string): void {
  const { actions } = match;
  if (indexOfAction(actions, action) >= 0) return;
  const expected = actions.length === 0 ? "none, since the game is over" : `one of ${describe(actions)}`;
  throw new Failure(
    `the strategy ${strategy} gave an illegal move: expected ${expected}; found ${describe(action)}`,
    BROKEN,
  );
}

/** The best line as users read and type it. It throws if a move is illegal. */
export function nameLine(
  plugin: Puzzle,
  game: AnyGame,
  { line, strategy }: Pick<AnyMove, "line" | "strategy">,
): string[] {
  const match = new Match(game);
  if (line.length === 0 && (match.turn === "max" || match.turn === "min"))
    throw new Failure(`the strategy ${strategy} gave no move, though ${match.turn} has to make one`, BROKEN);
  return line.map((action) => {
    demandLegal(match, action, strategy);
    const name = nameAction(plugin, action, match.state);
    match.play(action);
    return name;
  });
}

/** Draws each position of a line, and returns the match at its end. */
export function printLine(
  plugin: Puzzle,
  game: AnyGame,
  line: readonly unknown[],
  drawn: DrawnCase,
): AnyMatch {
  const match = new Match(game);
  const printPosition = (heading: string): void => {
    const score = game.step || match.turn === "over" ? ` (score ${decimal(match.score)})` : "";
    print(`\n${heading}${score}\n${drawState(plugin, match.state, drawn)}`);
  };
  printPosition("start");
  for (const [index, action] of line.entries()) {
    const heading = `move ${index + 1}, ${match.turn}: ${printable(nameAction(plugin, action, match.state))}`;
    match.play(action);
    printPosition(heading);
  }
  return match;
}
