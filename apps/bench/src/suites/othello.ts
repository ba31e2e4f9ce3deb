import { bestMove, Match, Player, rankMoves } from "@grid/play";
import { seededRandom } from "@grid/puzzle";
import { OTHELLO, type Othello } from "../games/othello.ts";
import { plainMove } from "../games/plain-alpha-beta.ts";
import { demandEqual, figure, sum, target } from "../report.ts";

const OPENINGS = 50;
const OPENING_MOVES = 6;
const MOVE_MS = 10;
const RANKING = { positions: 10, after: 20, depth: 6 };

function randomStart(seed: number, moves: number): Match<Othello, number> {
  const [match, random] = [new Match(OTHELLO), seededRandom(seed)];
  while (match.moves < moves) match.play(random.pick(match.actions));
  return match;
}

/** 1 for a win of Grid's, and a half for a draw. */
function pointsOf(seed: number, side: "max" | "min"): number {
  const match = randomStart(seed, OPENING_MOVES);
  const player = new Player(OTHELLO, { timeLimitMs: MOVE_MS });
  while (match.turn !== "over") {
    const { state } = match;
    match.play(match.turn === side ? player.bestMove(state).line[0] : plainMove(OTHELLO, state, MOVE_MS));
  }
  return (1 + Math.sign(side === "max" ? match.score : -match.score)) / 2;
}

function ranking(): void {
  const { positions, after, depth } = RANKING;
  const counts = Array.from({ length: positions }, (_, seed) => {
    const { state, actions } = randomStart(seed, after);
    const search = (initial: Othello, maxDepth: number) => bestMove({ ...OTHELLO, initial }, { maxDepth });
    const { moves, stats } = rankMoves({ ...OTHELLO, initial: state }, { maxDepth: depth });
    const replies = actions.map((action) => search(OTHELLO.apply(state, action), depth - 1));
    const scores = (verdicts: readonly { score: number }[]) => verdicts.map(({ score }) => score).sort();
    demandEqual("the scores of rankMoves", scores(moves), scores(replies));
    const loop = sum(replies.map((reply) => reply.stats.expanded));
    return { ranked: stats.expanded, loop, best: search(state, depth).stats.expanded };
  });
  const [ranked, loop, best] = (["ranked", "loop", "best"] as const).map((way) =>
    sum(counts.map((one) => one[way])),
  );
  target(
    "rankMoves, share of the nodes of a loop over the moves",
    ranked / loop,
    { atMost: 1 },
    `depth ${depth}`,
  );
  figure("rankMoves, times the nodes of bestMove", ranked / best, `${positions} positions`);
}

export function othello(): void {
  ranking();
  const points = Array.from({ length: OPENINGS }, (_, seed) => [
    pointsOf(seed, "max"),
    pointsOf(seed, "min"),
  ]).flat();
  const detail = `${points.length} games, each opening from both sides, ${MOVE_MS} ms a move`;
  target(
    "Othello against plain alpha-beta, % of the points",
    (100 * sum(points)) / points.length,
    { atLeast: 60 },
    detail,
  );
}
