import { expect, test } from "vitest";
import { parsePlanFile } from "./plan-file.ts";

const read = (text) => parsePlanFile(text, "p").map(({ words }) => words?.map((word) => word.text));
const records = [
  { puzzle: "p", actions: ["a b", "c"], stats: { prunedBy: { bound: 1 } } },
  { puzzle: "p", actions: null },
];

test.each([
  records.map((record) => JSON.stringify(record)).join("\n"),
  `\r\n  ${records.map((record) => JSON.stringify(record)).join(" \r\n\r\n")}\r\n`,
  records.map((record) => JSON.stringify(record, null, 2)).join("\n"),
  JSON.stringify(records, null, 2),
])("records are read however they are laid out: %#", (text) => {
  expect(read(text)).toEqual([["a b", "c"], undefined]);
});

test("anything else is the moves of one plan", () => {
  expect(read('{"from":1}\n{"from":2}\n')).toEqual([['{"from":1}', '{"from":2}']]);
  expect(read('[{"from":1}, {"from":2}]')).toEqual([['{"from":1}', '{"from":2}']]);
  expect(read('"{\\"from\\":1}",\n"{\\"from\\":2}"')).toEqual([['{"from":1}', '{"from":2}']]);
  expect(read('[\n  "a",\n  "b"\n]\n')).toEqual([['["a","b"]']]);
});

test.each([
  [" \n", "found an empty file"],
  ['{"actions":[]}\n{"puzzle":"p","act', "line 2: expected JSON as --json prints it, but found {"],
  ['{"actions":[]}\n16', "line 2: expected an object as --json prints it, but found 16"],
  ['{"puzzle":"q","actions":[]}', 'expected a plan for "p", but found one for "q"'],
  ['{"puzzle":"p"}', "a list of moves or null, but found none"],
])("%j is refused", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
