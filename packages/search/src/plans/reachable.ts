import { MisfitError } from "../errors.ts";
import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import { spaceOf } from "../run/problem-space.ts";
import { flip } from "../run/scores.ts";
import type { Run, Space } from "../strategy.ts";
import { Column, Expansion, PriorityQueue, StateRegistry, spaceWith } from "../toolkit.ts";
import { type Listing, list } from "./listing.ts";
import { ShortestPaths } from "./shortest-paths.ts";
import { StateGraph } from "./state-graph.ts";

/** A state, with the cheapest way to it. */
export interface Reached<State> {
  /** The state. */
  readonly state: State;
  /** The least sum of steps that leads to it, or the best if that was asked for. `value` is not added. */
  readonly score: number;
  /** The fewest actions that lead to it with that score. */
  readonly depth: number;
}

/** Options of {@link reachable}. */
export interface ReachableOptions extends Limits {
  /** Set it to get each state's best score by the objective, with steps of any sign. Default: `false`, the least. */
  readonly best?: boolean;
}

/** The same states, with each step's score as its cost. No plan ends, so every state becomes a node. */
function byScore<State, Action>(space: Space<State, Action>): Space<State, Action> {
  return spaceWith(space, {
    maxDepth: Infinity,
    costIsLength: false,
    dominance: undefined,
    isGoal: () => false,
    endCost: () => Infinity,
    floor: () => 0,
    stepCost(state, action, next) {
      const cost = space.stepCost(state, action, next);
      const step = cost === Infinity ? cost : flip(space.objective, cost);
      if (step < 0) throw new MisfitError(`reachable needs every step to be 0 or more, but met ${step}`);
      return step;
    },
  });
}

function* nearestFirst<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
): Generator<Reached<State> | undefined, void, undefined> {
  const scored = byScore(space);
  const nodes = new StateRegistry(scored, run.memory, true);
  const expansion = new Expansion(scored, run, { nodes });
  const frontier = new PriorityQueue(run.memory);
  const isYielded = new Column(Int32Array, 1, run.memory);
  const enqueue = (node: number): void => {
    isYielded.reach(nodes.keyOf(node));
    frontier.push(node, nodes.cost(node), nodes.depth(node));
  };

  if (expansion.start()) enqueue(expansion.keep());
  while (frontier.size > 0) {
    const node = frontier.pop();
    if (!nodes.isOpen(node)) continue;
    const [state, depth] = [nodes.stateOf(node), nodes.depth(node)];
    const isNew = isYielded.get(nodes.keyOf(node), 0) === 0;
    isYielded.set(nodes.keyOf(node), 0, 1);
    yield isNew ? { state, score: nodes.cost(node), depth } : undefined;
    // Under a maxDepth, a dearer but shorter way to a known state may still lead further.
    if ((!isNew && space.maxDepth === Infinity) || depth === space.maxDepth || space.isGoal(state))
      nodes.drop(node);
    expansion.open(node);
    while (expansion.hasNext) {
      if (run.due()) yield;
      if (expansion.next()) enqueue(expansion.keep());
    }
  }
}

function* bestFirst<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
): Generator<Reached<State> | undefined, void, undefined> {
  const graph = new StateGraph(space, run);
  const paths = new ShortestPaths(graph, run, false);
  yield* paths.extend();
  const { costs, roundings, lengths } = paths;
  // Under a maxDepth a state has a node for each depth, and they were found in that order.
  const bestNodes: number[] = [];
  for (let node = 0; node < graph.size; node++) {
    if (run.due()) yield;
    const known: number | undefined = bestNodes[graph.keyOf(node)];
    if (known === undefined || costs[known] - costs[node] > roundings[known] + roundings[node])
      bestNodes[graph.keyOf(node)] = node;
  }
  const order = new PriorityQueue(run.memory);
  for (const node of bestNodes) {
    if (run.due()) yield;
    order.push(node, costs[node], lengths[node]);
  }
  while (order.size > 0) {
    const node = order.pop();
    yield { state: graph.states[node], score: flip(space.objective, costs[node]), depth: lengths[node] };
  }
}

/**
 * Yields each state once, nearest first. A plan ends at a goal, so it goes no further than one. It needs `key`,
 * and throws on a negative step. With `best`, it explores every state first, and throws only if a cycle gains.
 *
 * @example
 * ```ts
 * import { reachable } from "@grid/search";
 *
 * // The fewest coins for each sum up to 6.
 * const sums = reachable({
 *   objective: "minimize",
 *   initial: 0,
 *   actions: (sum) => [1, 3, 4].filter((coin) => sum + coin <= 6),
 *   apply: (sum, coin) => sum + coin,
 *   key: (sum) => sum,
 * });
 * console.log([...sums].sort((a, b) => a.state - b.state).map(({ score }) => score).join());
 * // → 0,1,2,1,1,2,2
 * ```
 */
export function reachable<State, Action>(
  problem: Problem<State, Action>,
  options: ReachableOptions = {},
): Listing<Reached<State>> & AsyncIterable<Reached<State>> {
  const space = spaceOf(problem);
  if (!space.has.key) throw new MisfitError("reachable needs key, to tell states apart");
  return list(problem, options, (run) => (options.best ? bestFirst : nearestFirst)(space, run));
}
