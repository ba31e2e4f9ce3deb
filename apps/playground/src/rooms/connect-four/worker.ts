import { connectFour } from "@grid/connect-four";
import { Player } from "@grid/play";
import { MEMORY_BYTES, serve } from "../thinking/serve.ts";
import type { Question, Value } from "./messages.ts";
import { matchAfter } from "./position.ts";

const player = new Player(connectFour(), { memoryLimitBytes: MEMORY_BYTES });

serve<Question, Value>(async ({ wanted, played, timeLimitMs }, send, signal) => {
  const limits = { timeLimitMs, signal };
  const { state, actions, turn } = matchAfter(played);
  const sign = turn === "max" ? 1 : -1;
  if (wanted === "move") {
    const { line, score, proven } = await player.bestMoveAsync(state, limits);
    send({ column: line[0], score: sign * score, proven });
    return;
  }
  for (const column of actions) {
    const { score, proven } = await player.bestMoveAsync(matchAfter([...played, column]).state, limits);
    send({ column, score: sign * score, proven });
  }
});
