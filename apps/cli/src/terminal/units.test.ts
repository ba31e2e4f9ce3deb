import { expect, test } from "vitest";
import { decimal } from "./units.ts";

test.each([
  [661.6000000000001, "661.6"],
  [-0.1 - 0.2, "-0.3"],
  [
    Array(100)
      .fill(0.1)
      .reduce((sum, term) => sum + term),
    "10",
  ],
  [1 / 3, "0.3333333333333333"],
  [123456789012.5, "123456789012.5"],
  [10 ** 15 + 1, "1000000000000001"],
  [1e-20, "1e-20"],
  [Infinity, "Infinity"],
])("the score %d is printed as %s", (score, text) => expect(decimal(score)).toBe(text));
