import { defineProblem, definePuzzle } from "@grid/puzzle";

const STRIDE: number = 2;

export default definePuzzle({
  name: "stride",
  description: "The strides that cover a distance.",
  parse: (text) =>
    defineProblem({
      objective: "minimize",
      initial: Number(text),
      actions: () => [STRIDE],
      apply: (left, stride) => left - stride,
      isGoal: (left) => left <= 0,
    }),
});
