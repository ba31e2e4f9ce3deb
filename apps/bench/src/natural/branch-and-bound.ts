import type { Random } from "@grid/puzzle";
import { solveOrThrow } from "@grid/search";
import type { Task } from "./task.ts";

const AT_MOST = 1.3;

/** Rules for the greatest sum of steps, where a plan may end anywhere. */
interface Rules<State> {
  readonly initial: State;
  actions(state: State): number[];
  apply(state: State, action: number): State;
  step(state: State, action: number, next: State): number;
  bound(state: State): number;
}

function searchByHand<State>({ initial, actions, apply, step, bound }: Rules<State>): number {
  let best = 0;
  function visit(state: State, score: number): void {
    best = Math.max(best, score);
    if (score + bound(state) <= best) return;
    for (const action of actions(state)) {
      const next = apply(state, action);
      visit(next, score + step(state, action, next));
    }
  }
  visit(initial, 0);
  return best;
}

interface Works {
  readonly left: number;
  readonly machines: readonly number[];
  readonly stock: readonly number[];
}

function factoryRules(prices: readonly number[][]): Rules<Works> {
  const enough = [0, 1, 2].map((good) => Math.max(...prices.map((price) => price[good])));
  const wait = ({ stock, machines }: Works, kind: number): number =>
    1 +
    Math.max(
      ...prices[kind].map((price, good) =>
        price <= stock[good] ? 0 : Math.ceil((price - stock[good]) / machines[good]),
      ),
    );
  return {
    initial: { left: 24, machines: [1, 0, 0], stock: [0, 0, 0] },
    actions: (state) =>
      [3, 2, 1, 0].filter(
        (kind) => (kind === 3 || state.machines[kind] < enough[kind]) && wait(state, kind) < state.left,
      ),
    apply(state, kind) {
      const minutes = wait(state, kind);
      return {
        left: state.left - minutes,
        machines: state.machines.map((count, good) => count + Number(good === kind)),
        stock: state.stock.map((count, good) => count + minutes * state.machines[good] - prices[kind][good]),
      };
    },
    step: (_, kind, next) => (kind === 3 ? next.left : 0),
    bound: ({ left }) => (left * (left - 1)) / 2,
  };
}

export function factory(random: Random): Task {
  const ore = (): number => random.integer(2, 4);
  const cases = Array.from({ length: 8 }, () =>
    factoryRules([
      [ore(), 0, 0],
      [ore(), 0, 0],
      [ore(), random.integer(5, 20), 0],
      [ore(), 0, random.integer(7, 20)],
    ]),
  );
  return {
    name: "a factory's build order, with a key that seldom pays",
    atMost: AT_MOST,
    withGrid: () =>
      cases.map(
        (rules) =>
          solveOrThrow<Works, number>({ objective: "maximize", ...rules, key: (state) => state }).score,
      ),
    byHand: () => cases.map(searchByHand),
  };
}

interface Hold {
  readonly item: number;
  readonly room: readonly number[];
}

function cargoRules(items: readonly { worth: number; needs: number[] }[]): Rules<Hold> {
  const worthFrom = (item: number): number => items.slice(item).reduce((sum, { worth }) => sum + worth, 0);
  return {
    initial: { item: 0, room: [4000, 4000, 4000] },
    actions: ({ item, room }) =>
      item === items.length ? [] : items[item].needs.every((need, kind) => need <= room[kind]) ? [1, 0] : [0],
    apply: ({ item, room }, taken) => ({
      item: item + 1,
      room: room.map((left, kind) => left - taken * items[item].needs[kind]),
    }),
    step: ({ item }, taken) => taken * items[item].worth,
    bound: ({ item }) => worthFrom(item),
  };
}

export function cargo(random: Random): Task {
  const cases = Array.from({ length: 4 }, () =>
    cargoRules(
      Array.from({ length: 24 }, () => ({
        worth: random.integer(10, 99),
        needs: [0, 1, 2].map(() => random.integer(100, 900)),
      })),
    ),
  );
  return {
    name: "a knapsack with three limits, with a key that seldom pays",
    atMost: AT_MOST,
    withGrid: () =>
      cases.map(
        (rules) =>
          solveOrThrow<Hold, number>({ objective: "maximize", ...rules, key: (state) => state }).score,
      ),
    byHand: () => cases.map(searchByHand),
  };
}
