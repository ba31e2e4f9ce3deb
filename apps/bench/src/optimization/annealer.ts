import { seededRandom } from "@grid/puzzle";
import { sum } from "../report.ts";
import { cheapestWays, type Distances, range } from "./tables.ts";

const MOVES_PER_TEMPERATURE = 1000;
/** The temperature falls from twice the mean distance to a nearest neighbour, to this share of that. */
const COOLING = 0.01;

/**
 * Simulated annealing with 2-opt moves, for symmetric distances. It gives the shortest round trip that it saw
 * in `ms`, and its towns after town 0.
 */
export function anneal(distances: Distances, ms: number): { score: number; actions: number[] } {
  const startedAt = performance.now();
  const random = seededRandom(1);
  const towns = distances.length;
  const hottest = (2 * sum(cheapestWays(distances).into)) / towns;
  const tour = [...range(0, towns), 0];
  let length = sum(range(0, towns).map((at) => distances[tour[at]][tour[at + 1]]));
  let best = { score: length, actions: tour.slice(1, -1) };

  for (let spent = 0; spent < ms; spent = performance.now() - startedAt) {
    const temperature = hottest * COOLING ** (spent / ms);
    for (let move = 0; move < MOVES_PER_TEMPERATURE; move++) {
      const one = 1 + Math.floor(random.fraction() * (towns - 1));
      const other = 1 + Math.floor(random.fraction() * (towns - 1));
      let first = Math.min(one, other);
      let last = Math.max(one, other);
      const fromBefore = distances[tour[first - 1]];
      const fromAfter = distances[tour[last + 1]];
      const change =
        fromBefore[tour[last]] + fromAfter[tour[first]] - fromBefore[tour[first]] - fromAfter[tour[last]];
      if (change > 0 && random.fraction() >= Math.exp(-change / temperature)) continue;
      for (; first < last; first++, last--) [tour[first], tour[last]] = [tour[last], tour[first]];
      length += change;
      if (length < best.score) best = { score: length, actions: tour.slice(1, -1) };
    }
  }
  return best;
}
