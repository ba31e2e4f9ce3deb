import { expect, test } from "vitest";
import { compile } from "./compile.ts";

const LINKER = { resolve: async () => "", onRead() {}, onThrow: "" };
const CODE = `type S = { a: number };
export default defineProblem<S, number[]>({
  objective: "minimize",
  initial: { a: 1 },
  actions: (s: S): number[][] => {
    return [[1, 2]];
  },
  apply: (s) => s,
});
`;

test.each([
  ["a comma between members", "1 },", "1 }", 'line 5: SyntaxError: Unexpected "actions"'],
  ["a comma in a method", "1, 2", "1 2", 'line 6: SyntaxError: Unexpected "2"'],
  ["a closing quote", 'minimize"', "minimize", "line 3: SyntaxError: Unclosed quote"],
  ["an opening quote", '"minimize', "minimize", "line 3: SyntaxError: Unclosed quote"],
  ["a quote before another", "{ a: 1 },", "'a,\n  b: 'b',", "line 4: SyntaxError: Unclosed quote"],
  ["a closing backtick", "{ a: 1 }", "`a", "line 4: SyntaxError: Unclosed quote"],
  ["a colon before a string", "objective:", "objective", "line 3: SyntaxError: Unexpected"],
  ["a bracket", "2]]", "2]", 'line 6: SyntaxError: Unexpected ";"'],
  ["the last brace", "});", ");", 'line 9: SyntaxError: Unexpected ")"'],
  ["the last line", "});", "", "line 8: SyntaxError: Unexpected end of the code"],
  ["a type before the call", "a: number", "a: ", "line 1: SyntaxError"],
])("with two type arguments, the lack of %s is placed", async (_, whole, broken, message) => {
  await expect(compile(CODE.replace(whole, broken), LINKER)).rejects.toThrow(message);
});
