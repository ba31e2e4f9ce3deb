import { type Move, real2048 } from "@grid/game-2048/play";
import { Player } from "@grid/play";
import { MEMORY_BYTES, serve } from "../thinking/serve.ts";
import type { Answer, Question } from "./messages.ts";

const player = new Player(real2048(), { memoryLimitBytes: MEMORY_BYTES });

serve<Question, Answer>(async ({ rows, timeLimitMs }, send, signal) => {
  const { action, proven } = await player.bestMoveAsync(real2048(rows).initial, { timeLimitMs, signal });
  send({ move: action as Move, proven });
});
