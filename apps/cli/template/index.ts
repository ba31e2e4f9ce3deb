import { defineProblem, definePuzzle, readNumbers } from "@grid/puzzle";

const MOVES = ["add one", "double", "triple"] as const;

function play(value: number, move: (typeof MOVES)[number]): number {
  return move === "add one" ? value + 1 : move === "double" ? 2 * value : 3 * value;
}

export default definePuzzle({
  name: "my-puzzle",
  description: "The fewest moves that turn 1 into a target.",

  parse(text) {
    const input = readNumbers(text);
    const target = input.integer("the target", { min: 1, max: 1_000_000 });
    input.end();

    return defineProblem({
      objective: "minimize",
      initial: 1,
      actions: (value) => MOVES.filter((move) => play(value, move) <= target),
      apply: play,
      isGoal: (value) => value === target,
      // Optional: states with equal keys have equal futures, so each is searched once. Any plain data will do.
      key: (value) => value,
      // Optional: never more than the moves that are really left. `grid check` tests both promises.
      bound: (value) => (value === target ? 0 : 3 * value >= target ? 1 : 2),
    });
  },

  draw: (value) => String(value),
  examples: [{ name: "Ten", input: "10\n", score: 3 }],
  generate: (random) => `${random.integer(1, 500)}\n`,
});
