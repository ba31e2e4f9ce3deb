import { join } from "node:path";
import { folderWith } from "../../../tests/programs.fixture.ts";

export const PANCAKES = `export default (initial) => ({
  objective: "minimize", initial,
  actions: (stack) => stack.map((_, at) => at + 1).slice(1),
  apply: (stack, size) => [...stack.slice(0, size).reverse(), ...stack.slice(size)],
  isGoal: (stack) => stack.every((cake, at) => cake === at),
  bound: (stack) => stack.filter((cake, at) => at > 1 && Math.abs(cake - (stack[at + 1] ?? stack.length)) > 1).length,
  undoes: (size, previous) => size === previous,
});`;

export const QUEENS = `export default async (size) => ({
  objective: "minimize", initial: [],
  actions: (rows) => [...Array(size).keys()].filter((c) => rows.every((o, r) => o !== c && Math.abs(o - c) !== rows.length - r)),
  apply: (rows, column) => [...rows, column],
  isGoal: (rows) => rows.length === size,
});`;

/** A tour of towns on a circle, in a shuffled order. With a key and a bound, `auto` proves it by A*, which cannot be divided. */
export const TOUR = `import { isMainThread } from "node:worker_threads";
export default ({ towns, hasKey, slowMs = 0 }) => {
  const angle = (town) => (2 * Math.PI * ((town * 7) % towns)) / towns;
  return {
    objective: "minimize", initial: { at: 0, left: [...Array(towns).keys()].slice(1) },
    actions({ left }) {
      if (isMainThread && slowMs) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, slowMs);
      return left;
    },
    apply: ({ left }, town) => ({ at: town, left: left.filter((other) => other !== town) }),
    step: ({ at }, town) => Math.round(2000 * Math.abs(Math.sin((angle(at) - angle(town)) / 2))),
    isGoal: ({ left }) => left.length === 0,
    ...(hasKey && { key: (state) => state, bound: () => 0 }),
  };
};`;

/** The path of a new module with this source. */
export function moduleOf(source, name = "problem.mjs") {
  return join(folderWith({ [name]: source }), name);
}
