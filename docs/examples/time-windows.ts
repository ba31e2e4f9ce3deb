import { defineProblem, definePuzzle, type Random, readNumbers } from "@grid/puzzle";
import { BitSet } from "@grid/search";

/** Indexed by the town left, then the town entered. */
type Times = readonly (readonly number[])[];

interface Window {
  readonly opens: number;
  readonly closes: number;
}

/** The travel so far is in the steps. `time` also counts the waiting. */
interface Tour {
  readonly left: BitSet;
  readonly town: number;
  readonly time: number;
}

const DEPOT = 0;
const MOST_TOWNS = 500;
const TIME = { min: 0, max: 100_000_000 };
/** Sums of decimals are inexact: after 0.1 and 0.2, a window that closes at 0.3 must still be open. */
const ROUNDING = 1e-7;

function readTowns(text: string): { travel: Times; windows: Window[] } {
  const input = readNumbers(text);
  const length = input.integer("the number of towns", { min: 1, max: MOST_TOWNS });
  const travel = Array.from({ length }, (_, from) =>
    Array.from({ length }, (_, to) => input.number(`the travel time from town ${from} to town ${to}`, TIME)),
  );
  const windows = Array.from({ length }, (_, town) => {
    const opens = input.number(`the time at which town ${town} opens`, TIME);
    return { opens, closes: input.number(`the time at which town ${town} closes`, { ...TIME, min: opens }) };
  });
  input.end();
  // Some published sets keep a town's service time on the diagonal, though its row includes it already.
  return { travel: travel.map((row, town) => row.with(town, 0)), windows };
}

/** Floyd and Warshall's algorithm: a detour may be quicker than the direct way. */
function shortestRoutes(travel: Times): Times {
  const shortest = travel.map((row) => [...row]);
  for (let via = 0; via < shortest.length; via++)
    for (const row of shortest)
      for (let to = 0; to < row.length; to++) row[to] = Math.min(row[to], row[via] + shortest[via][to]);
  return shortest;
}

/** The least of a town's ways to or from another. */
function cheapest(ways: readonly number[], town: number): number {
  return ways.length === 1 ? 0 : Math.min(...ways.toSpliced(town, 1));
}

/** Towns on a rough lattice. The nearest-neighbour tour meets every window, so there is always a plan. */
function randomCase(random: Random, towns: number, width: number): string {
  const side = Math.ceil(Math.sqrt(towns));
  const near = (line: number): number => 20 * line + random.integer(0, 6);
  const points = Array.from({ length: towns }, (_, at) => [near(at % side), near(Math.floor(at / side))]);
  const travel = points.map(([x, y]) => points.map(([toX, toY]) => Math.round(Math.hypot(toX - x, toY - y))));
  const windows: number[][] = [];
  let [town, time] = [DEPOT, 0];
  const left = [...points.keys()].slice(1);
  while (left.length > 0) {
    const [next] = left.sort((a, b) => travel[town][a] - travel[town][b]).splice(0, 1);
    [town, time] = [next, time + travel[town][next]];
    windows[town] = [Math.max(0, time - random.integer(0, width)), time + random.integer(0, width)];
  }
  windows[DEPOT] = [0, time + travel[town][DEPOT] + width];
  return [[towns], ...travel, ...windows].map((row) => `${row.join(" ")}\n`).join("");
}

export default definePuzzle({
  name: "time-windows",
  description:
    "Visit every town within its time window, with the least travel. Input: n, n × n travel times, n windows.",
  options: {
    towns: { description: "the towns of a random case", default: 8, min: 1, max: MOST_TOWNS, integer: true },
    window: {
      description: "the mean width of a random case's windows",
      default: 150,
      min: 0,
      max: 100_000,
      integer: true,
    },
  },

  parse(text) {
    const { travel, windows } = readTowns(text);
    const towns = [...travel.keys()];
    const shortest = shortestRoutes(travel);
    const into = towns.map((to) =>
      cheapest(
        travel.map((row) => row[to]),
        to,
      ),
    );
    const outOf = travel.map(cheapest);
    const isInTime = (town: number, time: number): boolean => time <= windows[town].closes + ROUNDING;
    const arrival = ({ town, time }: Tour, to: number): number =>
      Math.max(time + travel[town][to], windows[to].opens);

    return defineProblem<Tour, number>({
      objective: "minimize",
      initial: { left: BitSet.of(towns).without(DEPOT), town: DEPOT, time: windows[DEPOT].opens },
      actions(tour) {
        const left = tour.left.toArray();
        // `to` is among those left, so this checks its own window too.
        return left.filter((to) => {
          const time = arrival(tour, to);
          return left.every((later) => isInTime(later, time + shortest[to][later]));
        });
      },
      apply: (tour, to) => ({ left: tour.left.without(to), town: to, time: arrival(tour, to) }),
      step: ({ town }, to) => travel[town][to],
      isGoal: ({ left }) => left.size === 0,
      value: (tour) => (isInTime(DEPOT, arrival(tour, DEPOT)) ? travel[tour.town][DEPOT] : Infinity),
      key: ({ left, town, time }) => [left, town, time],
      bound({ left, town }) {
        let [entering, leaving] = [into[DEPOT], outOf[town]];
        for (const later of left) {
          entering += into[later];
          leaving += outOf[later];
        }
        return Math.max(entering, leaving);
      },
      dominance: { group: ({ left, town }) => [left, town], dominates: (a, b) => a.time <= b.time },
    });
  },

  nameAction: (town) => `town-${town}`,
  generate: (random, { towns, window }) => randomCase(random, towns, window),
  examples: [
    {
      name: "A window forces a detour",
      input: "4\n0 3 5 4\n3 0 4 5\n5 4 0 3\n4 5 3 0\n0 30\n0 20\n0 5\n0 20\n",
      score: 16,
    },
    {
      name: "Decimals, and no time to spare",
      input: "# Three towns\n3\n0 1.25 9\n9 0 2.5\n0.5 9 0\n0 6\n3 4 # wait here\n0 5.5\n",
      score: 4.25,
    },
  ],
});
