import { bestMove, defineGame, type Game } from "@grid/play";
import { Chess } from "chess.js";
import { demandEqual, seconds, target } from "../report.ts";

/** The side to move mates in three, and no sooner. */
const PROBLEMS = [
  "r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1",
  "2r3k1/p4p2/3Rp2p/1p2P1pK/8/1P4P1/P3Q2P/1q6 b - - 0 1",
  "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1",
];
const PLIES = 5;
const ROUNDS = 2;

interface Link {
  readonly parent?: Link;
  readonly move: string;
  readonly ply: number;
}

/** The manual's recipe: a state is a link to its parent, and one board follows the search. */
function chessFrom(fen: string): Game<Link, string> {
  const board = new Chess(fen);
  const initial: Link = { move: "", ply: 0 };
  const mover = board.turn();
  let shown = initial;
  function boardAt(state: Link): Chess {
    for (; shown.parent && shown !== state && shown.ply >= state.ply; shown = shown.parent) board.undo();
    if (shown !== state && state.parent) boardAt(state.parent).move(state.move);
    shown = state;
    return board;
  }
  return defineGame({
    initial,
    turn: ({ ply }) => (ply % 2 === 0 ? "max" : "min"),
    actions: (state) => boardAt(state).moves(),
    apply: (parent, move) => ({ parent, move, ply: parent.ply + 1 }),
    value: (state) => (boardAt(state).isCheckmate() ? (board.turn() === mover ? -1 : 1) : 0),
    atLeast: () => -1,
    atMost: () => 1,
  });
}

function negamax(board: Chess, depth: number, low: number, beta: number): number {
  const moves = board.moves();
  if (moves.length === 0) return board.isCheckmate() ? -1 : 0;
  if (depth === 0) return 0;
  let alpha = low;
  for (const move of moves) {
    board.move(move);
    alpha = Math.max(alpha, -negamax(board, depth - 1, -beta, -alpha));
    board.undo();
    if (alpha >= beta) break;
  }
  return alpha;
}

const WAYS = {
  grid: (fen: string): number | undefined => bestMove(chessFrom(fen), { maxDepth: PLIES }).movesLeft,
  byHand: (fen: string): number | undefined =>
    [1, 3, 5].find((depth) => negamax(new Chess(fen), depth, -1, 1) === 1),
};

function timeOf(way: keyof typeof WAYS): number {
  const startedAt = performance.now();
  const expected = PROBLEMS.map(() => PLIES);
  demandEqual(`the mates of ${way}`, PROBLEMS.map(WAYS[way]), expected);
  return performance.now() - startedAt;
}

export function chess(): void {
  const rounds = Array.from({ length: ROUNDS }, () => [timeOf("grid"), timeOf("byHand")]);
  const [ours, theirs] = [0, 1].map((way) => Math.min(...rounds.map((round) => round[way])));
  const detail = `${seconds(ours)} against ${seconds(theirs)}, for ${PROBLEMS.length} positions of chess.js`;
  target("mates in three, share of a hand-written alpha-beta's time", ours / theirs, { atMost: 1.2 }, detail);
}
