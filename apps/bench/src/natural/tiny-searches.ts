import type { Random } from "@grid/puzzle";
import { solveOrThrow } from "@grid/search";
import { Heap } from "./heap.ts";
import type { Task } from "./task.ts";

const AT_MOST = 2;
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

interface Cell {
  readonly x: number;
  readonly y: number;
}

export function shortPaths(random: Random): Task {
  const open = Array.from({ length: 256 }, () => Array.from({ length: 256 }, () => random.fraction() > 0.2));
  const near = ({ x, y }: Cell): Cell[] =>
    WAYS.map(([dx, dy]) => ({ x: x + dx, y: y + dy })).filter((to) => open[to.y]?.[to.x]);
  const far = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const key = ({ x, y }: Cell): number => y * 256 + x;
  function length(from: Cell, to: Cell): number {
    const frontier = new Heap<Cell>();
    const costs = new Map([[key(from), 0]]);
    const before = new Map<number, Cell>();
    frontier.push(0, from);
    while (frontier.size > 0 && costs.size < 2000) {
      const [, at] = frontier.pop();
      if (far(at, to) === 0) {
        const path: Cell[] = [];
        for (let cell = at; cell !== from; cell = before.get(key(cell)) as Cell) path.push(cell);
        return path.reverse().length;
      }
      for (const next of near(at)) {
        const cost = (costs.get(key(at)) as number) + 1;
        if (cost >= (costs.get(key(next)) ?? Infinity)) continue;
        costs.set(key(next), cost);
        before.set(key(next), at);
        frontier.push(cost + far(next, to) * 1.001, next);
      }
    }
    return Infinity;
  }
  const queries = Array.from({ length: 30_000 }, () => {
    const from = { x: random.integer(10, 245), y: random.integer(10, 245) };
    return [from, { x: from.x + random.integer(-8, 8), y: from.y + random.integer(-8, 8) }];
  }).filter(([from, to]) => open[from.y][from.x] && open[to.y][to.x] && length(from, to) < Infinity);
  return {
    name: "many short paths on one map",
    atMost: AT_MOST,
    withGrid: () =>
      queries.map(
        ([from, to]) =>
          solveOrThrow<Cell, Cell>({
            objective: "minimize",
            initial: from,
            actions: near,
            apply: (_, next) => next,
            isGoal: (at) => far(at, to) === 0,
            key,
            bound: (at) => far(at, to),
          }).score,
      ),
    byHand: () => queries.map(([from, to]) => length(from, to)),
  };
}

export function keypad(random: Random): Task {
  const queries = Array.from({ length: 30_000 }, () => [random.integer(0, 99), random.integer(0, 99)]);
  const near = (shown: number): number[] => [(shown + 1) % 100, (shown + 99) % 100, (shown * 2) % 100];
  function presses(from: number, to: number): number {
    const depths = new Map([[from, 0]]);
    for (const [shown, depth] of depths) {
      if (shown === to) return depth;
      for (const next of near(shown)) if (!depths.has(next)) depths.set(next, depth + 1);
    }
    return Infinity;
  }
  return {
    name: "the fewest presses between many pairs of numbers",
    atMost: AT_MOST,
    withGrid: () =>
      queries.map(
        ([from, to]) =>
          solveOrThrow<number, number>({
            objective: "minimize",
            initial: from,
            actions: near,
            apply: (_, next) => next,
            isGoal: (shown) => shown === to,
            key: (shown) => shown,
          }).score,
      ),
    byHand: () => queries.map(([from, to]) => presses(from, to)),
  };
}
