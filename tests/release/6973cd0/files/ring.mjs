// Two ways lead from A to C, and a cycle leads back to A.
const ROADS = { A: { B: 1, C: 3 }, B: { A: 2, C: 1 }, C: {} };

export default {
  name: "ring",
  description: "The shortest way to C.",
  parse: (text) => ({
    objective: text.trim() === "longest" ? "maximize" : "minimize",
    initial: "A",
    actions: (town) => Object.keys(ROADS[town]),
    apply: (_, to) => to,
    step: (town, to) => ROADS[town][to],
    isGoal: (town) => town === "C",
    key: (town) => town,
  }),
};
