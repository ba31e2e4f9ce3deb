import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bestMove, bestMoveAsync, Match, Player } from "@grid/play";
import { beforeAll, expect, test } from "vitest";
import ticTacToe from "../docs/examples/tic-tac-toe.ts";
import twentyOne from "../docs/examples/twenty-one.ts";
import { folderWith, jsonLines, ROOT, startGrid } from "./programs.fixture.ts";

const manual = ["playing-a-game.md", "writing-a-game-strategy.md"]
  .map((page) => readFileSync(join(ROOT, "docs", page), "utf8"))
  .join("");
const fileOf = (name) => manual.split(`ts [${name}.ts]\n`)[1].split("```")[0];
const source = fileOf("plain-minimax");

let strategy;
beforeAll(async () => {
  const file = join(folderWith({ "plain-minimax.ts": source }), "plain-minimax.ts");
  strategy = (await import(pathToFileURL(file).href)).plainMinimax;
});

test.each([ticTacToe, twentyOne])("the manual's strategy proves the examples of $name", (plugin) => {
  for (const { input, score } of plugin.examples) {
    expect(bestMove(plugin.parse(input), { strategy })).toMatchObject({
      score: expect.closeTo(score, 12),
      proven: true,
      strategy: "plain-minimax",
    });
  }
});

test.each([1, 2, 3, 4, 5])("it agrees with the default at depth %i", (maxDepth) => {
  const game = { ...twentyOne.parse("15"), estimate: ({ max, min }) => (max - min) / 30 };
  expect(bestMove(game, { strategy, maxDepth }).score).toBeCloseTo(bestMove(game, { maxDepth }).score, 12);
});

test.each([0, 1, 500])("a limit of %i nodes leaves it a legal move, unproven", (nodeLimit) => {
  const game = ticTacToe.parse("");
  const { action, proven, stoppedBy, stats } = bestMove(game, { strategy, nodeLimit });
  expect(game.actions(game.initial)).toContain(action);
  expect({ proven, stoppedBy }).toEqual({ proven: false, stoppedBy: "nodes" });
  expect(stats.expanded).toBeLessThanOrEqual(nodeLimit);
});

test("it hears a signal in a game that never ends", async () => {
  const endless = { ...ticTacToe.parse(""), apply: (board) => board, alwaysEnds: false };
  const move = await bestMoveAsync(endless, { strategy, signal: AbortSignal.timeout(20) });
  expect(move).toMatchObject({ proven: false, stoppedBy: "signal" });
});

test("it holds the default to a draw", () => {
  const game = ticTacToe.parse("5 1");
  const match = new Match(game);
  const players = { max: new Player(game), min: new Player(game, { strategy }) };
  while (match.turn !== "over") match.play(players[match.turn].bestMove(match.state).action);
  expect(match.score).toBe(0);
});

test("the command finds it among a plug-in's strategies", async () => {
  const cwd = folderWith({
    "plain-minimax.ts": source,
    "nim.ts": fileOf("nim"),
    "mine.ts": `import nim from "./nim.js"; import { plainMinimax } from "./plain-minimax.js";
      export default { ...nim, strategies: [plainMinimax] };`,
  });
  const ended = await startGrid("solve ./mine.ts --strategy plain-minimax --json", "8", { cwd }).ended;
  expect(jsonLines(ended)).toMatchObject([{ strategy: "plain-minimax", score: -1 }]);
});
