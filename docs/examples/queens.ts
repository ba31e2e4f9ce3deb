import { defineProblem, definePuzzle, readNumbers } from "@grid/puzzle";

export default definePuzzle({
  name: "queens",
  description: "Place N queens so that none attacks another. Input: N. Use grid count.",

  parse(text) {
    const input = readNumbers(text);
    const size = input.integer("the size of the board", { min: 1, max: 30 });
    input.end();
    const everyColumn = 2 ** size - 1;
    const columnNumbers = Array.from({ length: size }, (_, column) => column);

    return defineProblem({
      objective: "maximize",
      // The squares of the next row that queens attack, as bit masks.
      initial: { columns: 0, rising: 0, falling: 0 },
      actions: ({ columns, rising, falling }) =>
        columnNumbers.filter((column) => !((columns | rising | falling) & (1 << column))),
      apply: ({ columns, rising, falling }, column) => ({
        columns: columns | (1 << column),
        rising: ((rising | (1 << column)) << 1) & everyColumn,
        falling: (falling | (1 << column)) >> 1,
      }),
      isGoal: ({ columns }) => columns === everyColumn,
      // Every solution has N queens, so grid solve can stop at the first.
      bound: ({ columns }) => columnNumbers.reduce((free, column) => free + (~(columns >> column) & 1), 0),
    });
  },

  examples: [{ name: "Six queens", input: "6\n", score: 6 }],
});
