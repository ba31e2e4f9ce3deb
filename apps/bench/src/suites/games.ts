import { losesToPerfectPlay } from "../games/tic-tac-toe.ts";
import { grid } from "../processes.ts";
import { demandEqual, mean, seconds, target } from "../report.ts";
import { trials } from "../trials/run.ts";

const ROUNDS = 3;
const TIC_TAC_TOE_GAMES = 100;
const NODES_A_MOVE = 20_000;
const GAMES_OF_2048 = 20;

/** minimaxer is timed with and without iterative deepening, and the faster counts. */
function fixedDepth(): void {
  const [ours, ...rivals] = trials(ROUNDS, ["alpha-beta", "minimaxer", "minimaxer-deepening"]);
  for (const rival of rivals) demandEqual("plain Connect Four", ours.results ?? [], rival.results ?? []);
  const [theirs] = rivals.toSorted((a, b) => a.ms - b.ms);
  const detail = `${seconds(ours.ms)} for ${ours.size} nodes, against ${seconds(theirs.ms)} for ${theirs.size}`;
  target(
    "alphaBeta on plain Connect Four, times as fast as minimaxer",
    theirs.ms / ours.ms,
    { atLeast: 3 },
    detail,
  );
}

function ticTacToe(): void {
  const losses = Array.from({ length: TIC_TAC_TOE_GAMES }, (_, seed) =>
    losesToPerfectPlay(seed % 2 === 0 ? "max" : "min", seed, NODES_A_MOVE),
  ).filter(Boolean).length;
  const detail = `${TIC_TAC_TOE_GAMES} games, half on each side, ${NODES_A_MOVE} nodes a move`;
  target("mcts at tic-tac-toe, losses to a perfect player", losses, { atMost: 0 }, detail);
}

function real2048(): void {
  const { stdout, ms } = grid(
    `play 2048 --games ${GAMES_OF_2048} --seed 1 --time-limit 2ms --json`.split(" "),
  );
  const played = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line) as { score: number; moves: number });
  demandEqual("games of 2048", [played.length], [GAMES_OF_2048]);
  const scores = played.map(({ score }) => score);
  const moves = Math.round(mean(played.map((game) => game.moves)));
  const detail = `${Math.min(...scores)} to ${Math.max(...scores)}; ${moves} moves a game; ${seconds(ms)} in all`;
  target("the real 2048 at 2 ms a move, mean score", mean(scores), { atLeast: 100_000 }, detail);
}

export function games(): void {
  fixedDepth();
  ticTacToe();
  real2048();
}
