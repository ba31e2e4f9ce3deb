import { expect, expectTypeOf, test } from "vitest";
import { casesOf, defineProblem, definePuzzle, pictureOf } from "./index.ts";

const parse = () =>
  defineProblem({ objective: "minimize", initial: 1, actions: () => [1], apply: (at) => at });

test("draw is given the case, with its types and defaults", () => {
  const puzzle = definePuzzle({
    name: "",
    description: "",
    options: { mark: { description: "", default: "@" } },
    parse,
    draw(state, { text, options }) {
      expectTypeOf(state).toEqualTypeOf<number>();
      expectTypeOf(options.mark).toEqualTypeOf<string>();
      return text.slice(0, state) + options.mark;
    },
  });
  expect(pictureOf(puzzle, 2, "abc")).toBe("ab@");
});

test("a draw keeps the default of its own second parameter", () => {
  const draw = (state: number, scale = 2) => String(state * scale);
  const puzzle = definePuzzle({ name: "", description: "", parse, draw });
  expect([pictureOf(puzzle, 3, ""), puzzle.draw?.(3)]).toEqual(["6", "6"]);
});

test("a split that gives bare texts is named", () => {
  expect(() => casesOf({ split: (text) => text.split(" ") }, "1 2")).toThrow(
    'split() must return a { text, line } for each case, but returned "1"',
  );
});
