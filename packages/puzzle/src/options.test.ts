import { expect, test } from "vitest";
import { resolveOptions } from "./options.ts";

const SPECS = {
  moves: { description: "", default: 5 },
  red: { description: "", default: "A", optional: true },
};

test("an optional option is left out unless it is given", () => {
  expect(resolveOptions(SPECS)).toStrictEqual({ moves: 5 });
  expect(resolveOptions(SPECS, { red: undefined })).toStrictEqual({ moves: 5 });
  expect(resolveOptions(SPECS, { red: "A" })).toStrictEqual({ moves: 5, red: "A" });
  expect(() => resolveOptions(SPECS, { red: 1 })).toThrow("the option red to be a string");
});
