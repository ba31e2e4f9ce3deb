import {
  alphaBeta,
  autoMove,
  bestMoveAsync,
  expectimax,
  type Game,
  type GameStrategy,
  type Move,
  mcts,
} from "@grid/play";
import { nameAction } from "@grid/puzzle";
import type { MoveSummary } from "../../messages.ts";
import { type Outline, outlineOfStrategy } from "../../outline.ts";
import { pictureScene } from "../../scenes/pictures.ts";
import { chosenStrategy, limitsOf, type Search } from "./context.ts";

export async function findBestMove(
  search: Search,
  game: Game<unknown, unknown>,
  outline: Outline,
): Promise<void> {
  const { puzzle, send } = search;
  // A game's plug-in has the shape of a puzzle's, but its strategies are a game's.
  const own = (puzzle.strategies ?? []) as readonly unknown[] as readonly GameStrategy[];
  const strategies = [autoMove(), alphaBeta(), expectimax(), mcts(), ...own];
  send({ kind: "outline", outline: { ...outline, strategies: strategies.map(outlineOfStrategy) } });
  const summarize = (move: Move<unknown>): MoveSummary => {
    const { action, score, proven, depth, strategy, stoppedBy, stats } = move;
    const name = action === undefined ? undefined : nameAction(puzzle, action, game.initial);
    return { move: name, score, proven, depth, strategy, stoppedBy, stats };
  };
  const move = await bestMoveAsync(game, {
    ...limitsOf(search),
    strategy: chosenStrategy(strategies, search),
    onProgress: (progress) => send({ kind: "move", summary: summarize(progress), isFinal: false }),
  });
  const states = [game.initial];
  for (const action of move.line) states.push(game.apply(states.at(-1), action));
  const names = move.line.map((action, step) => nameAction(puzzle, action, states[step]));
  send({ kind: "plan", scene: pictureScene({ ...search, states, names }) });
  send({ kind: "move", summary: summarize(move), isFinal: true });
}
