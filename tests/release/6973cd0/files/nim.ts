import { defineGame, type GameStrategy } from "@grid/play";
import { defineGamePlugin, readProse } from "@grid/puzzle";

const byFours: GameStrategy<{ matches: number; isMine: boolean }, number> = {
  name: "by-fours",
  *search({ initial: { matches, isMine } }, run) {
    if (run.due()) yield;
    const spare = matches % 4;
    run.report({ score: spare > 0 === isMine ? 1 : -1, proven: true, line: [spare || 1], depth: 1 });
  },
};

export default defineGamePlugin({
  name: "nim",
  description: "Take 1 to 3 matches, and win with the last.",
  parse: (text) =>
    defineGame({
      initial: { matches: text.trim() === "" ? 9 : readProse(text, { count: 1 })[0][0], isMine: true },
      turn: ({ isMine }) => (isMine ? "max" : "min"),
      actions: ({ matches }) => [1, 2, 3].filter((taken) => taken <= matches),
      apply: ({ matches, isMine }, taken) => ({ matches: matches - taken, isMine: !isMine }),
      value: ({ isMine }) => (isMine ? -1 : 1),
      key: (state) => state,
    }),
  draw: ({ matches }) => `[${"|".repeat(matches)}]`,
  examples: [{ name: "Eight", input: "8\n", score: -1 }],
  generate: (random) => `${random.integer(1, 12)}\n`,
  strategies: [byFours],
});
