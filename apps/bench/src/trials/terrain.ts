import { createRequire } from "node:module";
import { seededRandom } from "@grid/puzzle";
import { aStar, solve } from "@grid/search";
import createGraph from "ngraph.graph";
import ngraphPath from "ngraph.path";

// The cheapest way between opposite corners of a grid, where entering a cell costs 1 to 9.

type Search = () => { result: number; size: number };

const SIDE = 700;
const GOAL = SIDE * SIDE - 1;
const random = seededRandom(1);
const COSTS = Uint8Array.from({ length: SIDE * SIDE }, () => random.integer(1, 9));

function neighbours(cell: number): number[] {
  const found: number[] = [];
  if (cell >= SIDE) found.push(cell - SIDE);
  if (cell % SIDE > 0) found.push(cell - 1);
  if (cell % SIDE < SIDE - 1) found.push(cell + 1);
  if (cell + SIDE <= GOAL) found.push(cell + SIDE);
  return found;
}

function manhattan(a: number, b: number): number {
  return Math.abs((a % SIDE) - (b % SIDE)) + Math.abs(Math.floor(a / SIDE) - Math.floor(b / SIDE));
}

export function withGrid(): Search {
  return () => {
    const { bound, stats } = solve(
      {
        objective: "minimize",
        initial: 0,
        actions: neighbours,
        apply: (_, to: number) => to,
        step: (_, to) => COSTS[to],
        isGoal: (cell) => cell === GOAL,
        key: (cell) => cell,
        bound: (cell) => manhattan(cell, GOAL),
      },
      { strategy: aStar() },
    );
    return { result: bound ?? Number.NaN, size: stats.expanded };
  };
}

export function withAStarPackage(): Search {
  const search = createRequire(import.meta.url)("a-star") as (problem: object) => { cost: number };
  return () => {
    const { cost } = search({
      start: 0,
      isEnd: (cell: number) => cell === GOAL,
      neighbor: neighbours,
      distance: (_: number, to: number) => COSTS[to],
      heuristic: (cell: number) => manhattan(cell, GOAL),
      hash: String,
    });
    return { result: cost, size: 0 };
  };
}

/** Building its graph is not timed. */
export function withNgraph(): Search {
  const graph = createGraph<undefined, number>();
  for (let cell = 0; cell <= GOAL; cell++)
    for (const to of neighbours(cell)) graph.addLink(cell, to, COSTS[to]);
  const finder = ngraphPath.aStar(graph, {
    oriented: true,
    distance: (_from, _to, link) => link.data,
    heuristic: (from, to) => manhattan(Number(from.id), Number(to.id)),
  });
  return () => ({
    result: finder.find(0, GOAL).reduce((cost, { id }) => cost + (id === 0 ? 0 : COSTS[Number(id)]), 0),
    size: 0,
  });
}
