import { BitSet, defineProblem, type Problem } from "@grid/search";
import { DEPOT, type Town, travelTime } from "./towns.ts";

/** The travel so far is in the steps. `time` also counts the waiting. */
export interface Van {
  readonly left: BitSet;
  readonly town: number;
  readonly time: number;
}

/** Visit three or more towns within their windows and come back, with the least travel. An action is the next town. */
export function tourProblem(towns: readonly Town[]): Problem<Van, number> {
  const travel = towns.map((from) => towns.map((to) => travelTime(from, to)));
  const roads = travel.map((row, town) => row.toSpliced(town, 1).sort((a, b) => a - b));
  const arrival = ({ town, time }: Van, to: number): number =>
    Math.max(time + travel[town][to], towns[to].opens);

  return defineProblem<Van, number>({
    objective: "minimize",
    initial: { left: BitSet.of(towns.keys()).without(DEPOT), town: DEPOT, time: 0 },
    actions(van) {
      const left = van.left.toArray();
      const due = [...left, DEPOT];
      return left.filter((to) => {
        const time = arrival(van, to);
        return due.every((later) => time + travel[to][later] <= towns[later].closes);
      });
    },
    apply: (van, to) => ({ left: van.left.without(to), town: to, time: arrival(van, to) }),
    step: ({ town }, to) => travel[town][to],
    isGoal: ({ left }) => left.size === 0,
    value: ({ town }) => travel[town][DEPOT],
    key: ({ left, town, time }) => [left, town, time],
    // Every town left needs two roads, at best its shortest, and a road serves the two towns at its ends.
    bound({ left, town }) {
      let ends = roads[town][0] + roads[DEPOT][0];
      for (const later of left) ends += roads[later][0] + roads[later][1];
      return Math.ceil(ends / 2);
    },
    dominance: { group: ({ left, town }) => [left, town], dominates: (a, b) => a.time <= b.time },
  });
}
