// With FIRST_BRANCH_IS_DONE set, it fails if the first branch of the tree is searched.
export default {
  name: "queens",
  description: "The ways to place N queens.",
  version: "1",
  parse(text) {
    const size = Number(text);
    const columns = Array.from({ length: size }, (_, column) => column);
    const isFree = (queens, column) =>
      queens.every((other, row) => other !== column && Math.abs(other - column) !== queens.length - row);
    return {
      objective: "minimize",
      initial: [],
      maxDepth: size,
      actions(queens) {
        if (queens.join() === "0,2,4,1" && process.env.FIRST_BRANCH_IS_DONE)
          throw new Error("finished work was done again");
        return columns.filter((column) => isFree(queens, column));
      },
      apply: (queens, column) => [...queens, column],
      isGoal: (queens) => queens.length === size,
    };
  },
};
