import type { Driver } from "../run/driver.ts";
import type { Space } from "../strategy.ts";
import { PriorityQueue } from "../toolkit/priority-queue.ts";
import { Expander, type Policy } from "./expansion.ts";

/** What makes the best-first loop Dijkstra's algorithm, A* or weighted A*. */
export interface Ordering<State> extends Pick<Policy<State>, "estimate" | "inspect"> {
  /** The frontier is ordered by cost + weight × estimate. Up to 1, the search goes on to a proof. */
  readonly weight: number;
}

export function* bestFirst<State, Action>(
  space: Space<State, Action>,
  run: Driver<State, Action>,
  { estimate, inspect, weight }: Ordering<State>,
): Generator<undefined, boolean, undefined> {
  const frontier = new PriorityQueue(run.memory);
  const expander = new Expander(space, run, run.memory, {
    estimate,
    inspect,
    enqueue(node, cost, future) {
      // Among equals, the node furthest along is likeliest to be near a goal.
      if (future > -Infinity) frontier.push(node, cost + weight * future, -cost);
      else frontier.push(node, -Infinity, cost);
    },
  });
  const { nodes } = expander;
  expander.start();
  if (frontier.size > 0) run.prove(nodes.floor(0));

  while (frontier.least() < run.cutoff) {
    if (run.due()) yield;
    if (weight === 1) run.prove(frontier.least());
    const node = frontier.pop();
    if (nodes.isOpen(node) && nodes.floor(node) < run.cutoff) expander.expand(node);
  }
  if (weight === 1) return true;

  let floor = Infinity;
  for (let node = 0; node < nodes.tree.size; node++) {
    if (run.due()) yield;
    if (nodes.isOpen(node)) floor = Math.min(floor, nodes.floor(node));
  }
  run.prove(floor);
  return false;
}
