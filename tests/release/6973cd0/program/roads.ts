import type { Backward, Predecessor, Problem } from "@grid/search";

type Roads = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** The ways from A to D are BCD for 4, CD for 5 and BD for 8. */
const ROADS: Roads = { A: { B: 1, C: 4 }, B: { C: 2, D: 7 }, C: { D: 1 }, D: {} };

/** The shortest way from A to D. An action is the next town. */
export function roads(map = ROADS): Problem<string, string> {
  const backward: Backward<string, string> = {
    goals: ["D"],
    predecessors: (town): Predecessor<string, string>[] =>
      Object.keys(map)
        .filter((from) => town in map[from])
        .map((state) => ({ state, action: town })),
  };
  return {
    objective: "minimize",
    initial: "A",
    actions: (town) => Object.keys(map[town]),
    apply: (_, to) => to,
    step: (town, to) => map[town][to],
    isGoal: (town) => town === "D",
    key: (town) => town,
    bound: () => 0,
    backward,
  };
}
