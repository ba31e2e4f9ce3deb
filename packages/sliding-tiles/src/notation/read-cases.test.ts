import { solve } from "@grid/search";
import { expect, test } from "vitest";
import plugin from "../index.ts";

const [A, B, G] = ["2 8 3\n1 6 4\n7 0 5\n", "1 2 3\n0 8 4\n7 6 5\n", "1 2 3\n8 0 4\n7 6 5\n"];
const pair = (start, goal) => `Start\n${start}Goal\n${goal}`;
const flat = (board) => board.trim().replaceAll("\n", " ");
const literal = (board) => `[[${board.trim().replaceAll(" ", ", ").replaceAll("\n", "],\n [")}]]`;
const textsOf = (text) => plugin.split(text).map((one) => one.text);

test.each([
  pair(A, G),
  `Initial state:\r\n\r\n${A}\r\nGOAL STATE:\r\n\r\n${G}`,
  `${A}\n**Target**\n${G}`,
  `# Start\n3\n${A}# End\n3\n${G}`,
  `Goal\n${G}Start\n${A}`,
  `1. Start\n${A}2. Goal\n${G}`,
  `Case 1: start\n${A}Case 1: goal\n${G}`,
  `We start from\n${A}and this is the goal to reach:\n${G.replace("0", "_")}`,
  `start: ${flat(A)}\ngoal: ${flat(G)}`,
  `Initial and final states:\n${A}\n${G}`,
  "Start: 283164705\nGoal: 123804765",
  `start_state = ${literal(A)}\ngoalState = ${literal(G)}`,
  `시작 상태\n${A}목표 상태\n${G}`,
])("%j is one case", (text) => {
  expect(textsOf(text)).toEqual([pair(A, G)]);
  expect(solve(plugin.parse(text, {})).score).toBe(5);
});

test("a start whose goal is misspelt is solved with a note", () => {
  const notes = [];
  for (const one of textsOf(`Start\n${A}Gaol\n${G}`))
    plugin.parse(one, {}, { note: (text) => notes.push(text) });
  expect(notes.filter((text) => text.includes('none is labelled "Goal"'))).toHaveLength(1);
});

test("several cases have a goal each, or share one above them", () => {
  expect(plugin.split(`${pair(A, G)}=> 5\n${pair(B, A)}`)).toEqual([
    { text: pair(A, G), line: 2, answer: 5 },
    { text: pair(B, A), line: 11 },
  ]);
  expect(textsOf(`Goal\n${G}Easy\n${B}Hard\n${A}`)).toEqual([pair(B, G), pair(A, G)]);
  expect(textsOf("Start\n2 3\n4 1 2\n0 5 3\nGoal\n2 3\n1 0 2\n4 5 3")).toEqual([
    pair("4 1 2\n0 5 3\n", "1 0 2\n4 5 3\n"),
  ]);
});

test.each([
  `Warm-up\n${A}Final\n${G}`,
  `BEGIN\n${A}END\nBEGIN\n${G}END`,
  `${A}# Far from the goal\n${G}`,
  `${flat(A)}\n${flat(G)} // goal`,
  `Goal 1\n${A}Goal 2\n${G}`,
])("%j is two cases", (text) => expect(textsOf(text)).toEqual([A, G]));

test.each([
  [pair(A, "1 2\n3 0\n"), "line 6: expected a goal of 3 × 3, as the board in line 2 is, found 2 × 2"],
  [`Start\n${B}${pair(A, G)}`, "line 2: expected a goal below this board too"],
  ["start,goal\n283164705,123804765", "line 2"],
  [`${pair(A, G)}Start\n${B}`, "line 10: expected a goal below"],
  [`${pair(A, G)}Goal\n${B}`, "line 10: expected a start, found a second goal"],
  [`Goal\n${B}${pair(A, G)}`, "line 10: expected a start below this goal"],
  [`${pair(`${A}=> 4\n`, G)}=> 5`, "found 4 and 5"],
  [pair(A, G.replace("8", "7")), "line 8: expected a tile that is not on the board already"],
])("%j is refused", (text, message) => expect(() => plugin.split(text)).toThrow(message));

test("a stated goal outranks the option, with a note, and outlasts shrinking", () => {
  const notes = [];
  for (const goal of ["blank-first", flat(G), "blank-last"])
    expect(solve(plugin.parse(pair(A, G), { goal }, { note: (said) => notes.push(said) })).score).toBe(5);
  expect(notes).toEqual(["the input states its own goal, so --goal blank-last is not used"]);
  expect([...plugin.shrink(pair(B, G))]).toEqual([pair("0 2 3\n1 8 4\n7 6 5\n", G)]);
});
