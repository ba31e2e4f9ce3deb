import { bestMove, defineGame, Match, mcts } from "@grid/play";
import { seededRandom } from "@grid/puzzle";

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));

function hasWon(board: string, mark: string): boolean {
  return LINES.some((line) => line.every((cell) => board[cell] === mark));
}

function value(board: string): number {
  return Number(hasWon(board, "X")) - Number(hasWon(board, "O"));
}

function turn(board: string): "max" | "min" {
  return board.replaceAll(".", "").length % 2 === 0 ? "max" : "min";
}

function actions(board: string): number[] {
  return value(board) === 0 ? CELLS.filter((cell) => board[cell] === ".") : [];
}

function apply(board: string, cell: number): string {
  return board.slice(0, cell) + (turn(board) === "max" ? "X" : "O") + board.slice(cell + 1);
}

const GAME = defineGame({ initial: ".".repeat(CELLS.length), turn, actions, apply, value });
const known = new Map<string, number>();

/** Plain minimax, so that the opponent owes nothing to the package that it tests. */
function perfectScore(board: string): number {
  let score = known.get(board);
  if (score === undefined) {
    const scores = actions(board).map((cell) => perfectScore(apply(board, cell)));
    score = scores.length === 0 ? value(board) : (turn(board) === "max" ? Math.max : Math.min)(...scores);
    known.set(board, score);
  }
  return score;
}

/** Whether `mcts` loses a game against a player that picks at random among the best moves. */
export function losesToPerfectPlay(side: "max" | "min", seed: number, nodeLimit: number): boolean {
  const random = seededRandom(seed);
  const match = new Match(GAME);
  while (match.turn !== "over") {
    const board = match.state;
    if (match.turn === side)
      match.play(bestMove({ ...GAME, initial: board }, { strategy: mcts({ seed }), nodeLimit }).line[0]);
    else
      match.play(
        random.pick(
          actions(board).filter((cell) => perfectScore(apply(board, cell)) === perfectScore(board)),
        ),
      );
  }
  return side === "max" ? match.score < 0 : match.score > 0;
}
