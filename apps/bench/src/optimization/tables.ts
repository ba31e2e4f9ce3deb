import { BitSet } from "@grid/search";

/** Indexed by the town left, then the town entered. A way that does not exist is `Infinity`. */
export type Distances = readonly (readonly number[])[];

export function numbersIn(text: string): number[] {
  return text.trim().split(/\s+/).map(Number);
}

/** From `first` up to, but without, `end`. */
export function range(first: number, end: number): number[] {
  return Array.from({ length: end - first }, (_, index) => first + index);
}

/** The numbers below `end` that pass a test. */
export function setWhere(end: number, test: (item: number) => boolean): BitSet {
  return BitSet.of(range(0, end).filter(test));
}

/** The cheapest way into and out of each town, or 0 where there is none. */
export function cheapestWays(distances: Distances): { into: number[]; outOf: number[] } {
  const least = (ways: readonly number[], town: number): number => {
    const cheapest = Math.min(...ways.toSpliced(town, 1));
    return cheapest === Infinity ? 0 : cheapest;
  };
  const columns = distances.map((_, to) => distances.map((row) => row[to]));
  return { into: columns.map(least), outOf: distances.map(least) };
}

/** Floyd and Warshall's algorithm. A route never passes through town 0, where a tour ends. */
export function shortestRoutes(distances: Distances): Distances {
  const shortest = distances.map((row, from) => row.with(from, 0));
  for (let via = 1; via < shortest.length; via++)
    for (const row of shortest)
      for (let to = 0; to < row.length; to++) row[to] = Math.min(row[to], row[via] + shortest[via][to]);
  return shortest;
}
