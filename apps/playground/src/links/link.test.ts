import { expect, test } from "vitest";
import { linkToCode } from "./code-link.ts";
import { readLink, writeLink } from "./link.ts";

const CODE = 'console.log("a & b = 100%", "#1+1");\n// → é';

test("a link to code holds the code and its input", () => {
  expect(readLink(linkToCode(CODE, "1 2"))).toMatchObject({ puzzle: "own", code: CODE, input: "1 2" });
});

test("format 1 holds code as its input", () => {
  const link = `#${new URLSearchParams({ v: "1", puzzle: "own", input: CODE, strategy: "bfs" })}`;
  expect(readLink(link)).toMatchObject({ code: CODE, input: "", strategy: "bfs" });
});

test.each([
  ["2048", "", 1],
  ["own", CODE, 2],
  ["2048", "", 3, { width: "8" }],
  ["own", CODE, 3, { width: "8" }],
])("the settings of %s come back from their link", (puzzle, code, format, strategyOptions = undefined) => {
  const settings = {
    puzzle,
    code,
    input: "1\n2",
    caseNumber: 2,
    options: { moves: "3" },
    strategy: "dfs",
    strategyOptions,
    seconds: 0.5,
  };
  expect(writeLink(settings)).toMatch(`#v=${format}&`);
  expect(readLink(writeLink(settings))).toEqual(settings);
});
