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
  const nearestFirst = travel.map((row, town) =>
    [...row.keys()].toSpliced(town, 1).sort((a, b) => row[a] - row[b]),
  );
  const arrival = ({ town, time }: Van, to: number): number =>
    Math.max(time + travel[town][to], towns[to].opens);

  /** The sum of the `count` shortest roads from a town to those that `isOpen` accepts. */
  function shortestRoads(from: number, count: number, isOpen: (to: number) => boolean): number {
    let [sum, found] = [0, 0];
    for (const to of nearestFirst[from]) {
      if (!isOpen(to)) continue;
      sum += travel[from][to];
      if (++found === count) break;
    }
    return sum;
  }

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
      const isAhead = (to: number): boolean => left.has(to) || to === town || to === DEPOT;
      let ends = shortestRoads(town, 1, isAhead) + shortestRoads(DEPOT, 1, isAhead);
      for (const later of left) ends += shortestRoads(later, 2, isAhead);
      return Math.ceil(ends / 2);
    },
    dominance: { group: ({ left, town }) => [left, town], dominates: (a, b) => a.time <= b.time },
  });
}
