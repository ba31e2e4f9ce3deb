import { seededRandom } from "@grid/puzzle";
import { bfs, solve } from "@grid/search";
import { assertSound, checkProblem } from "@grid/testkit";
import { expect, test } from "vitest";
import plugin, { rushHour } from "./index.ts";

const ROWS = ["ooooBo", "ooooBo", "AAooBo", "oooooo", "oooooo", "xooooo"];
const BOARD = ROWS.join("");

test("a move slides one vehicle any distance", () => {
  expect(solve(rushHour(ROWS)).actions).toEqual(["B+3", "A+4"]);
  expect(solve(rushHour(BOARD.replace("AAooBo", "AAxoBo"))).status).toBe("infeasible");
  expect(solve(rushHour(BOARD.replaceAll("B", "X").replace("x", "o"))).score).toBe(2);
});

test("the bound loses no best plan", () => {
  const random = seededRandom(10);
  for (let round = 0; round < 60; round++) {
    const problem = plugin.parse(plugin.generate(random, {}), {});
    expect(solve(problem).score).toBe(solve(problem, { strategy: bfs() }).score);
    if (round < 8) assertSound(checkProblem(problem, { maxMoves: 5000 }));
  }
});

test.each([
  `\ufeff${ROWS.join("\r\n")}\r\n`,
  `Puzzle\n${ROWS.join("\n")}`,
  `Input\n\`\`\`\n${BOARD}\n\`\`\``,
  `Board 1:\n${ROWS.map((row) => `// ${[...row].join(" ")}`).join("\n")}`,
  JSON.stringify(ROWS),
  JSON.stringify(ROWS.map((row) => [...row])),
  ROWS.map((row) => [...row].join(",").replaceAll("o", "")).join("\n"),
  ROWS.map((row) => [...row].join("\t").replaceAll("o", "")).join("\n"),
  `1\n${ROWS.join("/")}`,
])("%j is read", (text) => {
  expect(plugin.split(text).map((one) => one.text.replaceAll(".", "o"))).toEqual([`${BOARD}\n`]);
});

test("answers may be stated", () => {
  expect(
    plugin.split(`${BOARD} 2\n${BOARD}\n=> 3\n${BOARD}\nOutput 1\n4\n${BOARD}`).map(({ answer }) => answer),
  ).toEqual([2, 3, 4, undefined]);
});

test.each([
  [`${BOARD}\n${BOARD.slice(1)}`, "line 2"],
  [ROWS.with(3, "ooooo").join("\n"), "line 4"],
  [ROWS.slice(0, 5).join("\n"), "row 6 of 6"],
  [
    ROWS.with(4, "Cooooo").join("\n"),
    "line 5: expected vehicle C to be a straight line of 2 cells or more, found one cell",
  ],
  [ROWS.with(3, "oooooC").with(4, "Cooooo").join("\n"), "vehicle C"],
  [BOARD.replaceAll("A", "o"), "a red car"],
])("%j is refused", (text, message) => {
  expect(() => plugin.split(text)).toThrow(message);
});
