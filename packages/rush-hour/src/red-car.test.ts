import { problemOf, resolveOptions, seededRandom } from "@grid/puzzle";
import { solve } from "@grid/search";
import { expect, test } from "vitest";
import plugin from "./index.ts";

/** The top three rows of a board. */
const board = (rows) => rows.replaceAll(" ", "").padEnd(36, ".");

function open(rows, options) {
  const notes = [];
  const [one] = plugin.split(`Puzzle\n${board(rows)}`);
  const problem = problemOf(plugin, one, options, { note: (text) => notes.push(text) });
  return { problem, notes };
}

test.each([
  ["...... ....B. AA..B.", undefined, "A", 2, undefined],
  ["XX.... ....B. AA..B.", undefined, "A", 2, undefined],
  ["AA.... ....B. XX..B.", undefined, "X", 2, "took X"],
  ["...... ....A. RR..A.", undefined, "R", 2, "took R"],
  ["RRR... ....B. rr..B.", undefined, "r", 2, "took r"],
  ["AA.... ....R. XX..R.", undefined, "X", 2, "took X"],
  ["...... ...... XXAA..", undefined, "A", 1, "though X lies"],
  ["AA.... ...... XXRR..", undefined, "A", 1, "though X lies"],
  ["AA.... ....B. PP..B.", undefined, "A", 1, "though it does not"],
  ["AA.... ....B. XX..B.", "A", "A", 1, undefined],
  ["...... ....B. PP..B.", "P", "P", 2, undefined],
])("in %s with --red %s, the red car is %s", (rows, named, red, score, note) => {
  const { problem, notes } = open(rows, { red: named });
  expect(solve(problem).score).toBe(score);
  expect(notes).toEqual(note ? [expect.stringMatching(`${note}.*--red`)] : []);
  const cells = plugin.draw(problem.initial).rows.flat();
  expect(cells.filter(({ colour }) => colour === 0).map(({ text }) => text)).toEqual([red, red]);
});

test.each([
  ["...... ...... XXRR..", undefined, /line 2: expected a red car, A.*--red/],
  ["A..... A..... PP....", undefined, /line 2: .*to lie in a row.*--red/],
  ["...... ...... AA....", "Z", "a red car, Z"],
  ["...... ...... AA..xx", "x", "one letter"],
  ["...... ...... AA....", "AA", "one letter"],
])("%s with --red %s is refused", (rows, red, message) => {
  expect(() => open(rows, { red })).toThrow(message);
});

test("only a board with another red car names a new job", () => {
  const [plain, other] = ["...... ...... AA....", "AA.... ...... XX...."].map(board);
  expect(resolveOptions(plugin.options)).toStrictEqual({});
  expect(plugin.split(plain)[0].text).toBe(`${plain}\n`);
  expect(plugin.split(other)[0].text).not.toBe(`${other}\n`);
});

test("a random case has the red car that is asked for", () => {
  const random = seededRandom(3);
  for (const red of "BXr") {
    const text = plugin.generate(random, { red });
    expect(text.slice(12, 18)).toContain(red + red);
    for (const smaller of plugin.shrink(text)) expect(plugin.parse(smaller, { red }).initial.red).toBe(red);
  }
});

test("a line of the database states its moves", () => {
  const cells = board("...... ....B. AA..B.");
  const text = `\ufeffmoves,board,size\r\n02 ${cells} 210\r\n60\t${cells}\t2332\n"3","${cells}","1,024"\n`;
  expect(plugin.split(text)).toEqual(
    [2, 60, 3].map((answer, at) => ({ text: `${cells}\n`, line: at + 2, answer })),
  );
  expect(() => plugin.split(`02 ${cells} 210\n02 ${cells.slice(1)} 210`)).toThrow("line 2");
  expect(() => plugin.split(`02,${cells},210\n02,not known,210`)).toThrow("line 2");
});

test("the advice for a board in lower case is true", () => {
  const rows = "aa.... ....o. xx..o.";
  expect(() => open(rows)).toThrow("write the board in capitals");
  expect(() => open(rows, { red: "x" })).toThrow("write the board in capitals");
  expect(solve(open(rows.toUpperCase()).problem).score).toBe(2);
});
