import { rowsOf } from "@grid/puzzle";
import { BitSet, defineProblem, type Problem } from "@grid/search";
import { sum } from "../report.ts";
import { cheapestWays, numbersIn, range, shortestRoutes } from "./tables.ts";

interface Tour {
  readonly left: BitSet;
  readonly town: number;
  readonly time: number;
  /** The cheapest ways into the towns still to be entered, summed. */
  readonly entering: number;
  /** The same, out of those still to be left. */
  readonly leaving: number;
}

/** The shortest tour from town 0 that meets every town's time window. An action is the next town. */
export function tsptw(text: string): Problem<Tour, number> {
  const [towns, ...numbers] = numbersIn(text.replace(/#.*/g, ""));
  const travel = rowsOf(numbers.slice(0, towns * towns), towns);
  const windows = rowsOf(numbers.slice(towns * towns), 2);
  const opens = windows.map((window) => window[0]);
  const closes = windows.map((window) => window[1]);
  const { into, outOf } = cheapestWays(travel);
  const latestStarts = shortestRoutes(travel).map((row) => row.map((route, to) => closes[to] - route));

  function canReachAll(left: readonly number[], from: number, time: number): boolean {
    const latest = latestStarts[from];
    for (let index = 0; index < left.length; index++) if (time > latest[left[index]]) return false;
    return true;
  }

  return defineProblem<Tour, number>({
    objective: "minimize",
    initial: { left: BitSet.of(range(1, towns)), town: 0, time: 0, entering: sum(into), leaving: sum(outOf) },
    actions(tour) {
      const left = tour.left.toArray();
      const ways = travel[tour.town];
      const legal: number[] = [];
      for (let index = 0; index < left.length; index++) {
        const to = left[index];
        const time = Math.max(tour.time + ways[to], opens[to]);
        if (time <= closes[to] && canReachAll(left, to, time)) legal.push(to);
      }
      return legal;
    },
    apply: (tour, to) => ({
      left: tour.left.without(to),
      town: to,
      time: Math.max(tour.time + travel[tour.town][to], opens[to]),
      entering: tour.entering - into[to],
      leaving: tour.leaving - outOf[tour.town],
    }),
    step: (tour, to) => travel[tour.town][to],
    value: (tour) => travel[tour.town][0],
    isGoal: (tour) => tour.left.size === 0,
    key: (tour) => [tour.left, tour.town, tour.time],
    bound: (tour) => Math.max(tour.entering, tour.leaving),
    dominance: { group: (tour) => [tour.left, tour.town], dominates: (a, b) => a.time <= b.time },
  });
}
