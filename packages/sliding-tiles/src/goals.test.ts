import { expect, test } from "vitest";
import plugin from "./index.ts";

test.each([
  ["1 2 3 4 5 6 7 0 8", "blank-first", /much nearer .*--goal blank-last/],
  ["1 0 2 3 4 5 6 7 8", "blank-last", /much nearer .*--goal blank-first/],
  ["1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15", "blank-first", /cannot reach .* but it can .*--goal blank-last/],
  ["0 2 1 3 4 5 6 7 8", "blank-first", /cannot reach .* nor .*--goal blank-last/],
  ["1 2 3 / 4 0 5", "blank-first", /--goal blank-last/],
  ["1 2 3 4 5 6 7 0 8", "blank-last", undefined],
  ["8 7 6 0 4 1 2 5 3", "blank-first", undefined],
])("%s with the goal %s gets the note %s", (text, goal, note) => {
  const notes = [];
  plugin.parse(text, { goal }, { note: (said) => notes.push(said) });
  expect(notes).toEqual(note ? [expect.stringMatching(note)] : []);
});
