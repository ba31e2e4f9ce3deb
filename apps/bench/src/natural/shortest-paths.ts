import type { Random } from "@grid/puzzle";
import { BitSet, solveOrThrow } from "@grid/search";
import { Heap } from "./heap.ts";
import type { Task } from "./task.ts";

const AT_MOST = 0.8;
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

interface Cart {
  readonly x: number;
  readonly y: number;
  readonly way: number;
  readonly run: number;
}

export function crossing(random: Random): Task {
  const costs = Array.from({ length: 120 }, () => Array.from({ length: 120 }, () => random.integer(1, 9)));
  const initial: Cart = { x: 0, y: 0, way: -1, run: 0 };
  const actions = ({ x, y, way, run }: Cart): number[] =>
    [0, 1, 2, 3].filter(
      (turn) =>
        costs[y + WAYS[turn][1]]?.[x + WAYS[turn][0]] &&
        (way < 0 || (turn === way ? run < 3 : turn !== (way + 2) % 4)),
    );
  const apply = ({ x, y, way, run }: Cart, turn: number): Cart => ({
    x: x + WAYS[turn][0],
    y: y + WAYS[turn][1],
    way: turn,
    run: turn === way ? run + 1 : 1,
  });
  const isGoal = ({ x, y }: Cart): boolean => x === 119 && y === 119;
  return {
    name: "the cheapest crossing, three cells straight at most",
    atMost: AT_MOST,
    withGrid: () => [
      solveOrThrow<Cart, number>({
        objective: "minimize",
        initial,
        actions,
        apply,
        isGoal,
        step: (_from, _turn, { x, y }) => costs[y][x],
        key: (state) => state,
      }).score,
    ],
    byHand() {
      const frontier = new Heap<Cart>();
      const best = new Map<string, number>();
      for (frontier.push(0, initial); ; ) {
        const [cost, state] = frontier.pop();
        if (isGoal(state)) return [cost];
        for (const turn of actions(state)) {
          const next = apply(state, turn);
          const key = `${next.x},${next.y},${next.way},${next.run}`;
          const total = cost + costs[next.y][next.x];
          if (total >= (best.get(key) ?? Infinity)) continue;
          best.set(key, total);
          frontier.push(total, next);
        }
      }
    },
  };
}

type Places = readonly [number, number];

export function alignment(random: Random): Task {
  const [a, b] = [0, 1].map(() => Array.from({ length: 500 }, () => "acgt"[random.integer(0, 3)]).join(""));
  const actions = ([i, j]: Places): string[] =>
    i === a.length || j === b.length ? [] : a[i] === b[j] ? ["both"] : ["first", "second"];
  const apply = ([i, j]: Places, skip: string): Places => [
    skip === "second" ? i : i + 1,
    skip === "first" ? j : j + 1,
  ];
  return {
    name: "the longest common subsequence",
    atMost: AT_MOST,
    withGrid: () => [
      solveOrThrow<Places, string>({
        objective: "maximize",
        initial: [0, 0],
        actions,
        apply,
        step: (_, skip) => Number(skip === "both"),
        key: (state) => state,
      }).score,
    ],
    byHand() {
      const memo = new Map<string, number>();
      function best(state: Places): number {
        const key = state.join();
        if (!memo.has(key))
          memo.set(
            key,
            Math.max(0, ...actions(state).map((skip) => Number(skip === "both") + best(apply(state, skip)))),
          );
        return memo.get(key) as number;
      }
      return [best([0, 0])];
    },
  };
}

interface Trip {
  readonly at: number;
  readonly left: BitSet;
}

export function tour(random: Random): Task {
  const towns = Array.from({ length: 14 }, (_, town) => town);
  const fares = towns.map(() => towns.map(() => random.integer(1, 99)));
  const initial: Trip = { at: 0, left: BitSet.of(towns.slice(1)) };
  const actions = ({ left }: Trip): number[] => left.toArray();
  const apply = ({ left }: Trip, to: number): Trip => ({ at: to, left: left.without(to) });
  const isGoal = ({ left }: Trip): boolean => left.size === 0;
  return {
    name: "the cheapest way through every town, with a BitSet",
    atMost: AT_MOST,
    withGrid: () => [
      solveOrThrow<Trip, number>({
        objective: "minimize",
        initial,
        actions,
        apply,
        isGoal,
        step: ({ at }, to) => fares[at][to],
        key: (state) => state,
      }).score,
    ],
    byHand() {
      const memo = new Map<string, number>();
      function best(state: Trip): number {
        if (isGoal(state)) return 0;
        const key = `${state.at},${state.left.words.join()}`;
        if (!memo.has(key))
          memo.set(
            key,
            Math.min(...actions(state).map((to) => fares[state.at][to] + best(apply(state, to)))),
          );
        return memo.get(key) as number;
      }
      return [best(initial)];
    },
  };
}
