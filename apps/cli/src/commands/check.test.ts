import { expect, test } from "vitest";
import { folderWith, startGrid } from "../../../../tests/programs.fixture.ts";

/** Counts down from what `start` makes of the text. */
function check(start, { input = "", args = [], rest = "" } = {}) {
  const cwd = folderWith({
    "down.mjs": `export default {
      name: "down", description: "Count down", ${rest}
      parse: (text) => ({ objective: "minimize", initial: ${start}, actions: (n) => (n > 0 ? [1] : []), apply: (n) => n - 1, isGoal: (n) => n === 0 }),
    };`,
  });
  return startGrid(["check", "./down.mjs", ...args], input, { cwd }).ended;
}

test.concurrent.each([
  ["blank input fails to parse", "JSON.parse(text)", {}],
  ["blank input is a goal", "Number(text)", { input: " \r\n" }],
  ["blank input has no action", "parseInt(text)", {}],
  ["blank input splits into no case", "3", { rest: "split: () => []," }],
])("nothing passes untried: %s", async (_, start, options) => {
  expect(await check(start, options)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/nothing was checked: .*grid check \.\/down\.mjs case\.txt/),
  });
});

test.concurrent.each([[{ input: "0" }], [{ rest: 'examples: [{ name: "Done", input: "0" }],' }]])(
  "a given case with no move passes with a note: %o",
  async (options) => {
    expect(await check("Number(text)", options)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("no case has a move"),
    });
  },
);

test.concurrent("a plug-in that ignores its input is checked", async () => {
  expect(await check("3")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Cases: 1, all explored exhaustively\. .*Moves: 3\./),
  });
});

test.concurrent("a case that does not fit in memory is sampled", async () => {
  expect(await check("20000", { args: ["--memory", "1MB", "--max-moves", "1000000000000"] })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("0 explored exhaustively and the rest sampled"),
  });
});

test.concurrent.each([
  ["isGoal: it returned a promise", "isGoal: async (n) => n === 0", ""],
  ["actions: a call changed the list", "actions: (n) => Object.assign(list, [1, n])", ""],
  ["examples: it states the score", "step: () => 2 ** -60", 'examples: [{ input: "", score: 2 ** -60 }],'],
])("a fault is named: %s", async (message, member, rest) => {
  const cwd = folderWith({
    "down.mjs": `const list = [];
      export default { name: "down", description: "Count down", ${rest} parse: () => ({
        objective: "minimize", initial: 3, actions: () => [1], apply: (n, by) => n - by, isGoal: (n) => n === 0, ${member},
      }) };`,
  });
  expect(await startGrid("check ./down.mjs", "", { cwd }).ended).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(message),
  });
});
