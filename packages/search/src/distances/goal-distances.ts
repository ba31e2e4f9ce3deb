import { MisfitError, UnsolvedError } from "../errors.ts";
import { missingForPaths } from "../needs.ts";
import type { Limits } from "../options.ts";
import { StateGraph } from "../plans/state-graph.ts";
import type { Problem } from "../problem.ts";
import { spaceOf } from "../run/problem-space.ts";
import { type Meter, underLimits } from "../run/under-limits.ts";
import type { Space } from "../strategy.ts";
import { finish, rawKeyOf, reverseOf } from "../toolkit.ts";
import { DistanceTable, negativeStep } from "./distance-table.ts";

type Filling<State> = Generator<undefined, State | undefined, undefined>;

/** The best score from each state of a problem. */
export interface GoalDistances<State, Action> {
  /** How many states it covers. */
  readonly size: number;
  /** A state with the greatest finite score: the hardest start. It is `undefined` if none has a plan. */
  readonly farthest: State | undefined;
  /** The best score from a state: `Infinity` with no plan, and `undefined` for a state that it does not cover. */
  get(state: State): number | undefined;
  /** The first move of a best plan. Following it ends at a goal. There is none at a goal, or with no plan. */
  bestAction(state: State): Action | undefined;
}

function fillFromGoals<State>(
  table: DistanceTable,
  space: Space<State, unknown>,
  meter: Meter,
): Filling<State> {
  const goals = (space.backward?.goals ?? []).map((goal) => [goal, space.endCost(goal)] as const);
  return table.fill({ ...reverseOf(space), keyOf: rawKeyOf(space) }, goals, meter);
}

/** With no way to go backward, it first draws the graph of what the initial state reaches. */
function* fillFromStart<State>(
  table: DistanceTable,
  space: Space<State, unknown>,
  meter: Meter,
): Filling<State> {
  const graph = new StateGraph(space, meter);
  const readKey = rawKeyOf(space);
  const keyOf = (node: number): unknown => readKey(graph.states[node]);
  const goals: [number, number][] = [];
  for (let node = 0; node < graph.size; node++) {
    if (meter.due()) yield;
    yield* graph.expand(node);
    table.lower(keyOf(node), Infinity, 0);
    if (graph.endings[node] < Infinity) goals.push([node, graph.endings[node]]);
  }
  if (graph.hasNegativeStep) throw negativeStep();
  const reverse = {
    initial: 0,
    stateBytes: 0,
    actions: (node: number) => graph.entries(node),
    apply: (_: number, edge: number) => graph.source(edge),
    stepCost: (_: number, edge: number) => graph.step(edge),
    keyOf,
  };
  const farthest = yield* table.fill(reverse, goals, meter);
  return farthest === undefined ? undefined : graph.states[farthest];
}

/** Only a move to a state with a shorter plan counts, or moves that cost nothing could go round in a circle. */
function bestActionOf<State, Action>(
  table: DistanceTable,
  space: Space<State, Action>,
  state: State,
): Action | undefined {
  const readKey = rawKeyOf(space);
  if ((table.distanceOf(readKey(state)) ?? Infinity) === Infinity || space.isGoal(state)) return undefined;
  const { moves } = table;
  let best: Action | undefined;
  let least = Infinity;
  for (const action of space.actions(state)) {
    const next = space.apply(state, action);
    const score = space.stepCost(state, action, next) + (table.distanceOf(readKey(next)) ?? Infinity);
    if (score < least && table.moves < moves) [best, least] = [action, score];
  }
  return best;
}

/** What a problem lacks for a table of distances. */
export function missingForDistances(space: Space<unknown, unknown>): string[] {
  return [...missingForPaths(space), ...(space.has.key ? [] : ["key"])];
}

/**
 * The exact score and best move from every state that can reach a goal, if the problem has `reversible` or `backward`,
 * and otherwise from every state that `initial` reaches. It needs `key`, `isGoal`, minimizing, no negative step and no
 * `maxDepth`. A limit that ends it throws an `UnsolvedError`.
 *
 * @example
 * ```ts
 * import { goalDistances } from "@grid/search";
 *
 * // Sort five pancakes by flipping the top few.
 * const table = goalDistances({
 *   objective: "minimize",
 *   initial: [0, 1, 2, 3, 4],
 *   actions: () => [2, 3, 4, 5],
 *   apply: (stack, count) => [...stack.slice(0, count).reverse(), ...stack.slice(count)],
 *   isGoal: (stack) => stack.every((size, place) => size === place),
 *   key: (stack) => stack,
 *   reversible: { goals: [[0, 1, 2, 3, 4]] },
 * });
 * console.log(table.size, table.get([2, 1, 0, 3, 4]), table.bestAction([2, 1, 0, 3, 4]));
 * // → 120 1 3
 * ```
 */
export function goalDistances<State, Action>(
  problem: Problem<State, Action>,
  limits: Limits = {},
): GoalDistances<State, Action> {
  const space = spaceOf(problem);
  const missing = [...missingForDistances(space), ...(space.maxDepth < Infinity ? ["no maxDepth"] : [])];
  if (missing.length > 0) throw new MisfitError(`goalDistances needs ${missing.join(", and ")}`);
  let filled: { readonly table: DistanceTable; readonly farthest: State | undefined } | undefined;
  const { stoppedBy, stats } = finish(
    underLimits(problem, limits, function* (meter) {
      const table = new DistanceTable(meter.memory, !space.costIsLength);
      filled = {
        table,
        farthest: yield* (space.backward ? fillFromGoals : fillFromStart)(table, space, meter),
      };
    }),
  );
  if (!filled) {
    const hints = [
      "goalDistances has to visit every state. Raise the limit, or let withPatterns forget part of each",
    ];
    throw new UnsolvedError({ status: "unknown", strategy: "goalDistances", stoppedBy, stats, hints });
  }
  space.keys.lookAgain();
  const { table, farthest } = filled;
  return {
    size: table.size,
    farthest,
    get: (state) => table.distanceOf(space.rawKey(state)),
    bestAction: (state) => bestActionOf(table, space, state),
  };
}
