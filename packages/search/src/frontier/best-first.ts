import type { Run, Space } from "../strategy.ts";
import { type Child, Expansion, PriorityQueue, roundingOf } from "../toolkit.ts";
import { searchInPasses } from "./bellman-ford.ts";
import { BucketQueue } from "./bucket-queue.ts";
import { GainingCycles } from "./gaining-cycles.ts";

/** More than any node's number. */
const NODES = 2 ** 31;

/**
 * Among equals, the newest node is likeliest to be near a goal, so it goes first. Under dominance it is the first
 * made of the deepest, which keeps to the order of actions, and lets a state be outdone before it is expanded.
 */
function enqueue(
  frontier: BucketQueue | PriorityQueue,
  node: number,
  child: Child<unknown>,
  weight: number,
  current: number,
): void {
  const { cost, rounding, floor } = child;
  const priority = cost + weight * floor;
  // Decimal f-costs that are truly equal differ by rounding, which would hide the tie.
  const isTie =
    priority !== current && Math.abs(priority - current) <= rounding + roundingOf(floor, cost + floor);
  const tie = frontier instanceof BucketQueue ? -node : node - NODES * child.depth;
  // Nodes with no floor come first, the cheapest of them first.
  frontier.push(node, isTie ? current : priority, floor === -Infinity ? cost : tie);
}

/**
 * Expands the node with the least cost + weight × floor. With a weight of 1 it goes on to a proof, and is
 * A*, or Dijkstra's algorithm where the floor is 0.
 */
export function* bestFirst<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
  weight: number,
): Generator<undefined, boolean, undefined> {
  const frontier = space.dominance ? new PriorityQueue(run.memory) : new BucketQueue(run.memory);
  const expansion = new Expansion(space, run);
  const { nodes, child } = expansion;
  const cycles = new GainingCycles(space, nodes);
  if (expansion.start()) enqueue(frontier, expansion.keep(), child, weight, Number.NaN);

  for (let least = frontier.least(); least < run.cutoff; least = frontier.least()) {
    if (run.due()) yield;
    if (weight === 1) run.prove(least);
    expansion.open(frontier.pop());
    while (expansion.hasNext) {
      if (run.due()) yield;
      if (!expansion.next()) continue;
      const node = expansion.keep();
      enqueue(frontier, node, child, weight, least);
      // This order would go round such a cycle for ever.
      if (cycles.findAbove(node, child) !== undefined) return yield* searchInPasses(space, run);
    }
  }
  if (weight === 1) return true;

  let lowerBound = Infinity;
  for (let node = 0; node < nodes.tree.size; node++) {
    if (run.due()) yield;
    if (nodes.isOpen(node)) lowerBound = Math.min(lowerBound, nodes.cost(node) + nodes.floor(node));
  }
  run.prove(lowerBound);
  return false;
}
