// First drafts that are solved once, each with the search that its author would write.
import { seededRandom } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { range } from "../optimization/tables.ts";
import { sum } from "../report.ts";
import { aStarByHand, bothEndsByHand } from "./by-hand.ts";

export interface Draft<State = unknown, Action = unknown> {
  readonly name: string;
  /** The largest share of the hand-written search's time that Grid may take. */
  readonly atMost: number;
  readonly problem: Problem<State, Action>;
  byHand(): number | undefined;
}

interface Warehouse {
  readonly keeper: number;
  readonly boxes: readonly number[];
}

function sokoban(name: string, atMost: number, rows: readonly string[]): Draft<Warehouse, number> {
  const map = rows.join("");
  const cellsWith = (mark: string): number[] => range(0, map.length).filter((cell) => map[cell] === mark);
  const moves = [-rows[0].length, 1, rows[0].length, -1];
  const targets = cellsWith(".");
  // The fewest pushes from each cell to a target, found by pulling a box away from each.
  const pushes = range(0, map.length).map((cell) => (targets.includes(cell) ? 0 : Infinity));
  const queue = [...targets];
  for (const cell of queue) {
    for (const move of moves) {
      if (map[cell + move] === "#" || map[cell + 2 * move] === "#" || pushes[cell + move] < Infinity)
        continue;
      pushes[cell + move] = pushes[cell] + 1;
      queue.push(cell + move);
    }
  }
  const isEmpty = (cell: number, boxes: readonly number[]): boolean =>
    map[cell] !== "#" && !boxes.includes(cell);
  const problem: Problem<Warehouse, number> = {
    objective: "minimize",
    initial: { keeper: map.indexOf("@"), boxes: cellsWith("$") },
    actions: ({ keeper, boxes }) =>
      moves.filter((move) =>
        isEmpty(boxes.includes(keeper + move) ? keeper + 2 * move : keeper + move, boxes),
      ),
    apply({ keeper, boxes }, move) {
      const pushed = boxes.indexOf(keeper + move);
      const moved = pushed < 0 ? boxes : boxes.with(pushed, keeper + 2 * move).sort((a, b) => a - b);
      return { keeper: keeper + move, boxes: moved };
    },
    isGoal: ({ boxes }) => boxes.every((box) => pushes[box] === 0),
    bound: ({ boxes }) => sum(boxes.map((box) => pushes[box])),
    key: (state) => state,
  };
  const textOf = ({ keeper, boxes }: Warehouse): string => String.fromCharCode(keeper, ...boxes);
  return { name, atMost, problem, byHand: () => aStarByHand(problem, textOf) };
}

interface Shunt {
  readonly from: number;
  readonly to: number;
  readonly distance: number;
}

/** A track of 11 places, and then four sidings of four. Each kind of wagon is ten times as heavy as the last. */
function shunting(): Draft<string, Shunt> {
  const [track, kinds, waits] = [11, "abcd", [0, 1, 3, 5, 7, 9, 10]];
  function isClear(yard: string, after: number, upTo: number): boolean {
    for (let at = upTo; at !== after; at += Math.sign(after - upTo)) if (yard[at] !== ".") return false;
    return true;
  }
  function shuntsAt(yard: string, kind: number): Shunt[] {
    const [points, first] = [2 * kind + 2, track + 4 * kind];
    const siding = [...yard.slice(first, first + 4)];
    const free = siding.lastIndexOf(".") + 1;
    if (siding.some((wagon) => wagon !== "." && wagon !== kinds[kind]))
      return waits
        .filter((wait) => isClear(yard, points, wait))
        .map((to) => ({ from: first + free, to, distance: free + 1 + Math.abs(to - points) }));
    return waits
      .filter((wait) => yard[wait] === kinds[kind] && isClear(yard, wait, points))
      .map((from) => ({ from, to: first + free - 1, distance: free + Math.abs(from - points) }));
  }
  const problem: Problem<string, Shunt> = {
    objective: "minimize",
    initial: "bddaccbdbbacdaca".padStart(track + 16, "."),
    actions: (yard) => range(0, 4).flatMap((kind) => shuntsAt(yard, kind)),
    apply(yard, { from, to }) {
      const places = [...yard];
      [places[from], places[to]] = [".", places[from]];
      return places.join("");
    },
    step: (yard, { from, distance }) => distance * 10 ** kinds.indexOf(yard[from]),
    isGoal: (yard) => yard.endsWith("aaaabbbbccccdddd"),
    key: (yard) => yard,
  };
  return {
    name: "shunting wagons",
    atMost: 1.1,
    problem,
    byHand: () => aStarByHand(problem, (yard) => yard),
  };
}

interface Crew {
  readonly site: number;
  readonly minutes: number;
  readonly started: number;
  readonly crewsLeft: number;
}

/** Two crews in turn leave site 0 and start pumps, which run to the end of the shift. */
function pumps(): Draft<Crew, number> {
  const [random, shift, sites] = [seededRandom(3), 22, range(1, 16)];
  const places = range(0, 16).map(() => [6 * random.fraction(), 6 * random.fraction()]);
  const rates = places.map((_, site) => (site === 0 ? 0 : random.integer(3, 25)));
  const walks = places.map(([x, y]) =>
    places.map(([u, v]) => 2 + Math.round(Math.abs(x - u) + Math.abs(y - v))),
  );
  const problem: Problem<Crew, number> = {
    objective: "maximize",
    initial: { site: 0, minutes: shift, started: 0, crewsLeft: 1 },
    actions({ site, minutes, started, crewsLeft }) {
      const near = sites.filter((to) => (started & (1 << to)) === 0 && walks[site][to] < minutes);
      return crewsLeft > 0 ? [...near, 0] : near;
    },
    apply: ({ site, minutes, started, crewsLeft }, to) =>
      to === 0
        ? { site: 0, minutes: shift, started, crewsLeft: 0 }
        : { site: to, minutes: minutes - walks[site][to], started: started | (1 << to), crewsLeft },
    step: (_, to, next) => rates[to] * next.minutes,
    key: (state) => state,
  };
  const memo = new Map<number, number>();
  function future(site: number, minutes: number, started: number, crewsLeft: number): number {
    const key = (started << 10) | (site << 6) | (minutes << 1) | crewsLeft;
    const known = memo.get(key);
    if (known !== undefined) return known;
    let best = crewsLeft > 0 ? future(0, shift, started, 0) : 0;
    for (const to of sites) {
      const left = minutes - walks[site][to];
      if (left <= 0 || (started & (1 << to)) !== 0) continue;
      best = Math.max(best, rates[to] * left + future(to, left, started | (1 << to), crewsLeft));
    }
    memo.set(key, best);
    return best;
  }
  return { name: "two crews start pumps", atMost: 1.5, problem, byHand: () => future(0, shift, 0, 1) };
}

function pancakes(): Draft<number[], number> {
  const [sorted, flips] = [range(0, 12), range(2, 13)];
  const flip = (stack: number[], count: number): number[] =>
    stack.slice(0, count).reverse().concat(stack.slice(count));
  const problem: Problem<number[], number> = {
    objective: "minimize",
    initial: [0, 2, 4, 1, 6, 3, 8, 11, 5, 10, 7, 9],
    actions: () => flips,
    apply: flip,
    isGoal: (stack) => stack.every((size, at) => size === at),
    key: (stack) => stack,
    backward: {
      goals: [sorted],
      predecessors: (stack) => flips.map((action) => ({ state: flip(stack, action), action })),
    },
  };
  const byHand = (): number => bothEndsByHand(problem, sorted, (stack) => String.fromCharCode(...stack));
  return { name: "pancakes, from both ends", atMost: 1, problem, byHand };
}

const SHORT = [
  "########",
  "#   #  #",
  "# $  $ #",
  "#  #.. #",
  "# $ .. #",
  "## #$# #",
  "#  @   #",
  "########",
];
const STUCK = [
  "#########",
  "#   #   #",
  "# $ $ $ #",
  "#  #.#  #",
  "#  ...  #",
  "#  #.#  #",
  "# $ @ $ #",
  "#   #   #",
  "#########",
];

export const DRAFTS: readonly Draft[] = [
  sokoban("Sokoban, a short search", 2, SHORT),
  sokoban("Sokoban, with no solution", 0.6, STUCK),
  shunting(),
  pumps(),
  pancakes(),
] as Draft[];
