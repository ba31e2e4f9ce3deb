import { connectFour } from "@grid/connect-four";
import { Player, type RankedMove } from "@grid/play";
import { MEMORY_BYTES, serve } from "../thinking/serve.ts";
import { HANDICAPS } from "./levels.ts";
import type { Answer, Question, Value } from "./messages.ts";
import { matchAfter } from "./position.ts";

const strongest = new Player(connectFour(), { memoryLimitBytes: MEMORY_BYTES });

serve<Question, Answer>(async ({ wanted, played, level, timeLimitMs }, send, signal) => {
  const limits = { timeLimitMs, signal };
  const { state, turn } = matchAfter(played);
  const forMover = ({ line, score, proven }: Omit<RankedMove<number>, "action">): Value => {
    return { column: line[0], score: turn === "max" ? score : -score, proven };
  };
  if (wanted === "values") {
    send((await strongest.rankMovesAsync(state, limits)).moves.map(forMover));
    return;
  }
  // With the strongest's table, a lower level would see further than it should.
  const player = HANDICAPS[level] ? new Player(connectFour(), HANDICAPS[level]) : strongest;
  const seed = Math.floor(Math.random() * 2 ** 32);
  send([forMover(await player.bestMoveAsync(state, { ...limits, seed }))]);
});
