import { seededRandom } from "@grid/puzzle";
import { BitSet, defineProblem, type Problem } from "@grid/search";
import { sum } from "../report.ts";
import { cheapestWays, type Distances, range } from "./tables.ts";

interface Tour {
  readonly left: BitSet;
  readonly town: number;
  /** The cheapest ways into the towns still to be entered, summed. */
  readonly entering: number;
}

const SIDE = 1000;

/** Between random points of a square, rounded to whole numbers. */
export function randomDistances(seed: number, towns: number): Distances {
  const random = seededRandom(seed);
  const points = Array.from({ length: towns }, () => [random.integer(0, SIDE), random.integer(0, SIDE)]);
  return points.map(([x, y]) => points.map(([toX, toY]) => Math.round(Math.hypot(toX - x, toY - y))));
}

/** The shortest round trip from town 0 over `randomDistances`. An action is the next town. */
export function randomTour(seed: number, towns: number): Problem<Tour, number> {
  const distances = randomDistances(seed, towns);
  const { into } = cheapestWays(distances);
  return defineProblem<Tour, number>({
    objective: "minimize",
    initial: { left: BitSet.of(range(1, towns)), town: 0, entering: sum(into) },
    actions: ({ left }) => left.toArray(),
    apply: ({ left, entering }, to) => ({ left: left.without(to), town: to, entering: entering - into[to] }),
    step: ({ town }, to) => distances[town][to],
    value: ({ town }) => distances[town][0],
    isGoal: ({ left }) => left.size === 0,
    key: ({ left, town }) => [left, town],
    bound: ({ entering }) => entering,
  });
}
