import type { Memory, Run, Space, Strategy } from "../strategy.ts";
import { type Child, Expansion, MemoryAccount, PriorityQueue, StateRegistry } from "../toolkit/index.ts";

/** While widening, a beam goes only this deep per unit of width, so that an endless path cannot trap it. */
const DEPTH_PER_WIDTH = 1024;

/** Options of {@link beam}. */
export interface BeamOptions {
  /** The most states kept at each depth. Default: 1, 2, 4… until a limit or a proof. */
  readonly width?: number;
}

const OPTIONS: Strategy["optionSpecs"] = {
  width: {
    description: "the states kept at each depth (default: it widens)",
    default: 1,
    optional: true,
    min: 1,
    integer: true,
  },
};

/** Lower is more promising: by the bound, else by the score of stopping here, else by the score so far. */
function rank({ cost, floor, ending }: Child<unknown>): number {
  return cost + (floor > -Infinity ? floor : ending < Infinity ? ending : 0);
}

/** One sweep. It returns a cost that no plan through a dropped state can go below. */
function* sweep<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
  memory: Memory,
  width: number,
  deepest: number,
): Generator<undefined, number, undefined> {
  const layer = new PriorityQueue(memory);
  // Ranks are negated, so that the least promising node is on top.
  const nextLayer = new PriorityQueue(memory);
  const expansion = new Expansion(space, run, { nodes: new StateRegistry(space, memory) });
  const { nodes, child } = expansion;
  let lowerBound = Infinity;
  const drop = (node: number): void => {
    if (!nodes.isOpen(node)) return;
    lowerBound = Math.min(lowerBound, nodes.cost(node) + nodes.floor(node));
    nodes.drop(node);
    run.countPruned("width");
  };
  const admit = (): void => {
    if (nextLayer.size < width || -rank(child) > nextLayer.least()) {
      const node = expansion.keep();
      nextLayer.push(node, -rank(child), -node);
      if (nextLayer.size > width) drop(nextLayer.pop());
    } else {
      lowerBound = Math.min(lowerBound, child.cost + child.floor);
      expansion.drop("width");
    }
  };

  if (expansion.start()) admit();
  for (let depth = 0; nextLayer.size > 0; depth++) {
    // Turning the layer over puts the most promising node first.
    while (nextLayer.size > 0) {
      if (run.due()) yield;
      const priority = -nextLayer.least();
      const node = nextLayer.pop();
      layer.push(node, priority, node);
    }
    while (layer.size > 0) {
      if (run.due()) yield;
      if (depth >= deepest) drop(layer.pop());
      else expansion.open(layer.pop());
      while (expansion.hasNext) {
        if (run.due()) yield;
        if (expansion.next()) admit();
      }
    }
  }
  return lowerBound;
}

/**
 * Beam search: keeps only the most promising states at each depth. It needs nothing, and is guided by
 * `bound` if there is one. It proves its result only if nothing that it dropped could have done better.
 *
 * @example
 * ```ts
 * import { beam, solve } from "@grid/search";
 *
 * // Five digits with the greatest sum, keeping two states at each depth.
 * const result = solve(
 *   { objective: "maximize", initial: 0, maxDepth: 5, actions: () => [1, 9], apply: (n) => n + 1, step: (_, digit) => digit },
 *   { strategy: beam({ width: 2 }) },
 * );
 * if (result.status === "feasible") console.log(result.score);
 * // → 45
 * ```
 */
export function beam({ width }: BeamOptions = {}): Strategy {
  if (width !== undefined && !(Number.isInteger(width) && width >= 1)) {
    throw new RangeError(`width must be a whole number, 1 or more, but is ${width}`);
  }
  return {
    name: "beam",
    optionSpecs: OPTIONS,
    withOptions: beam,
    *search(space, run) {
      // The tables of a sweep stay resident well into the next, so they count until that one ends.
      let earlier: MemoryAccount | undefined;
      for (let current = width ?? 1; ; current *= 2) {
        const memory = new MemoryAccount(run.memory);
        const lowerBound = yield* sweep(
          space,
          run,
          memory,
          current,
          width ? Infinity : DEPTH_PER_WIDTH * current,
        );
        earlier?.releaseAll();
        earlier = memory;
        run.prove(lowerBound);
        if (width === undefined && lowerBound < run.cutoff) continue;
        memory.releaseAll();
        return false;
      }
    },
  };
}
