// The input names the fault.
export default {
  name: "faulty",
  description: "Counts to 3, with a fault.",
  parse: (text) => ({
    objective: "minimize",
    initial: 0,
    actions: (value) => (value < 3 ? [1] : []),
    apply(value) {
      if (text.trim() === "throws") throw new Error("no move today");
      return value + 1;
    },
    isGoal: (value) => value === 3,
    bound: (value) => (text.trim() === "overestimates" ? 2 : 1) * (3 - value),
  }),
};
