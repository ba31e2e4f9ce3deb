/**
 * Describe a game with opponents or chance once, and find its best move with any strategy.
 * @module
 */
export { alphaBeta } from "./alpha-beta.ts";
export { autoMove } from "./auto-move.ts";
export { bestMove, bestMoveAsync } from "./best-move.ts";
export { type ExpectimaxOptions, expectimax } from "./expectimax.ts";
export { defineGame, type Game, type Turn } from "./game.ts";
export { Match } from "./match.ts";
export { mcts } from "./mcts/mcts.ts";
export type { MctsOptions } from "./mcts/tree-search.ts";
export type { Move, MoveOptions, MoveProgress, RankedMove, Ranking } from "./move.ts";
export { Player } from "./player.ts";
export { rankMoves, rankMovesAsync } from "./rank-moves.ts";
export type { GameRun, GameStrategy, RankRequest, Rules, Verdict } from "./strategy.ts";
