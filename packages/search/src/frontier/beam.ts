import { badOption } from "../errors.ts";
import { type Driver, driverOf } from "../run/driver.ts";
import type { Space, Strategy } from "../strategy.ts";
import { PriorityQueue } from "../toolkit/priority-queue.ts";
import { boundOf, Expander } from "./expansion.ts";

/** While widening, a beam goes only this deep per unit of width, so that an endless path cannot trap it. */
const DEPTH_PER_WIDTH = 1024;

/** Options of {@link beam}. */
export interface BeamOptions {
  /** The most states kept at each depth. Default: 1, 2, 4… until a limit or a proof. */
  readonly width?: number;
}

/** Lower is more promising: by the bound, else by the score of stopping here, else by the score so far. */
function rank(cost: number, estimate: number, ending: number): number {
  return cost + (estimate > -Infinity ? estimate : ending < Infinity ? ending : 0);
}

/** One sweep. It returns a cost that no plan through a dropped state can go below. */
function* sweep<State, Action>(
  space: Space<State, Action>,
  run: Driver<State, Action>,
  width: number,
  deepest: number,
): Generator<undefined, number, undefined> {
  const memory = run.memory.account();
  // Ranks are negated, so that the least promising node is on top.
  const layer = new PriorityQueue(memory);
  const nextLayer = new PriorityQueue(memory);
  let floor = Infinity;
  const drop = (node: number): void => {
    if (!nodes.isOpen(node)) return;
    floor = Math.min(floor, nodes.floor(node));
    nodes.drop(node);
    run.countPruned("width");
  };
  const expander: Expander<State, Action> = new Expander(space, run, memory, {
    estimate: boundOf(space),
    refuse(cost, estimate, ending) {
      if (nextLayer.size < width || -rank(cost, estimate, ending) > nextLayer.least()) return undefined;
      floor = Math.min(floor, cost + estimate);
      return "width";
    },
    enqueue(node, cost, estimate, ending) {
      nextLayer.push(node, -rank(cost, estimate, ending), -node);
      if (nextLayer.size > width) drop(nextLayer.pop());
    },
  });
  const { nodes } = expander;
  expander.start();
  if (nextLayer.size > 0) run.prove(nodes.floor(0));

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
      const node = layer.pop();
      if (depth >= deepest) drop(node);
      else if (nodes.isOpen(node) && nodes.floor(node) < run.cutoff) expander.expand(node);
      else nodes.drop(node);
    }
  }
  memory.releaseAll();
  return floor;
}

/**
 * Beam search: keeps only the most promising states at each depth. It needs nothing, and is guided by
 * `bound` if there is one. It proves its result only if nothing that it dropped could have done better.
 */
export function beam({ width }: BeamOptions = {}): Strategy {
  if (width !== undefined && !(Number.isInteger(width) && width >= 1)) {
    throw badOption("width", "a whole number, 1 or more", width);
  }
  return {
    name: "beam",
    *search(space, run) {
      for (let current = width ?? 1; ; current *= 2) {
        const floor = yield* sweep(
          space,
          driverOf(run),
          current,
          width ? Infinity : DEPTH_PER_WIDTH * current,
        );
        run.prove(floor);
        if (width !== undefined || driverOf(run).floor >= run.cutoff) return false;
      }
    },
  };
}
