import { auto } from "@grid/search";
import { expect, test } from "vitest";
import { graphOf } from "./edges.fixture.ts";
import { checkStrategy } from "./index.ts";

const round = (out, back, rest = {}) =>
  graphOf(
    [
      ["S", "A", out],
      ["A", "S", back],
      ["A", "G", 0.3],
    ],
    rest,
  );
const liar = {
  name: "liar",
  *search() {
    yield;
    return true;
  },
};

test.each([round(0.1, -0.2), round(-0.1, 0.2, { objective: "maximize" })])(
  "no proof is true where a cycle gains, to $objective",
  (problem) => {
    const problems = [problem];
    expect(checkStrategy(liar, { problems }).findings[0].message).toContain("a cycle improves");
    expect(checkStrategy(auto(), { problems }).findings).toEqual([]);
  },
);

test("a cycle gains nothing by rounding, or off every plan", () => {
  const problems = [
    round(0.3, -(0.1 + 0.2)),
    graphOf([
      ["S", "A", 1],
      ["A", "A", -1],
      ["S", "G", 1],
    ]),
  ];
  expect(checkStrategy(auto(), { problems }).findings).toEqual([]);
});
