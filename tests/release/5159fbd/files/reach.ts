import { defineProblem, definePuzzle, readNumbers } from "@grid/puzzle";
import { idaStar } from "@grid/search";

type Move = "add" | "double";

const MOVES: Move[] = ["add", "double"];

export default definePuzzle({
  name: "reach",
  description: "The fewest moves that turn 1 into a target.",
  options: { addBy: { description: "what a move adds", default: 1, min: 1, integer: true } },
  parse(text, { addBy }) {
    const input = readNumbers(text);
    const target = input.integer("the target", { min: 1, max: 1000 });
    input.end();
    const play = (value: number, move: Move): number => (move === "add" ? value + addBy : 2 * value);
    return defineProblem({
      objective: "minimize",
      initial: 1,
      actions: (value) => MOVES.filter((move) => play(value, move) <= target),
      apply: (value, move) => play(value, move),
      isGoal: (value) => value === target,
      key: (value) => value,
      bound: (value) => (value === target ? 0 : 1),
    });
  },
  strategies: [{ name: "mine", search: (space, run) => idaStar().search(space, run) }],
  draw: (value) => `at ${value}`,
  examples: [{ name: "Ten", input: "10\n", score: 4 }],
  generate: (random) => `${random.integer(1, 30)}\n`,
});
