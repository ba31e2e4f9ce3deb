import { MisfitError } from "../errors.ts";
import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Stats, StopReason } from "../result.ts";
import { Driver } from "../run/driver.ts";
import { spaceOf } from "../run/problem-space.ts";
import { flip } from "../run/scores.ts";
import { supervise } from "../run/supervise.ts";
import type { Run, Space } from "../strategy.ts";
import { finish, finishAsync } from "../toolkit/finish.ts";
import { marginOf } from "../toolkit.ts";
import { ShortestPaths } from "./shortest-paths.ts";
import { StateGraph } from "./state-graph.ts";

const NODE_BYTES = 160;

/** All the plans with the best score. */
export interface BestPlans<State, Action> {
  /** That score. It is absent if there is no plan, or if a limit came first. */
  readonly score: number | undefined;
  /** How many plans have it; 0 if a limit came first. */
  readonly count: bigint;
  /** The states that lie on any of them, each once, the initial one first. */
  readonly states: State[];
  /** Each plan as its list of actions, lazily and in action order. */
  plans(): IterableIterator<Action[]>;
  /** Whether no limit came first. */
  readonly complete: boolean;
  /** The limit that did. */
  readonly stoppedBy?: StopReason;
  /** The work done. */
  readonly stats: Stats;
}

/** A state on a best plan. */
interface Waypoint {
  readonly node: number;
  /** Whether a best plan ends here. */
  isEnd: boolean;
  /** The edges by which best plans go on. */
  readonly exits: number[];
  /** How many best plans go on from here, once all its exits are counted. */
  count: bigint;
  uncounted: number;
}

/** The part of a graph that best plans use: what leads to a best ending by edges whose reduced cost is 0. */
function* findWaypoints<State, Action>(
  graph: StateGraph<State, Action>,
  paths: ShortestPaths<State, Action>,
  run: Run<State, Action>,
): Generator<undefined, Map<number, Waypoint>, undefined> {
  const waypoints = new Map<number, Waypoint>();
  const at = (node: number): Waypoint => {
    if (!waypoints.has(node)) {
      run.memory.reserve(NODE_BYTES);
      waypoints.set(node, { node, isEnd: false, exits: [], count: 0n, uncounted: 0 });
    }
    return waypoints.get(node) as Waypoint;
  };
  for (let node = 0; node < graph.size; node++) {
    if (run.due()) yield;
    const { cost, rounding } = paths.planAt(node);
    if (cost - paths.best.cost <= rounding + paths.best.rounding) at(node).isEnd = true;
  }
  for (const node of waypoints.keys()) {
    if (run.due()) yield;
    for (const edge of graph.entries(node))
      if (paths.reducedCost(edge) === 0) at(graph.source(edge)).exits.push(edge);
  }
  return waypoints;
}

/** Counts from the ends backwards. What is left uncounted lies before a cycle. */
function* countPlans<State, Action>(
  graph: StateGraph<State, Action>,
  paths: ShortestPaths<State, Action>,
  waypoints: Map<number, Waypoint>,
  run: Run<State, Action>,
): Generator<undefined, bigint, undefined> {
  for (const waypoint of waypoints.values()) waypoint.uncounted = waypoint.exits.sort((a, b) => a - b).length;
  const counted = [...waypoints.values()].filter(({ uncounted }) => uncounted === 0);
  for (const waypoint of counted) {
    if (run.due()) yield;
    if (waypoint.isEnd) waypoint.count++;
    for (const edge of graph.entries(waypoint.node)) {
      if (paths.reducedCost(edge) > 0) continue;
      const before = waypoints.get(graph.source(edge)) as Waypoint;
      before.count += waypoint.count;
      if (--before.uncounted === 0) counted.push(before);
    }
  }
  if (counted.length < waypoints.size)
    throw new MisfitError(
      "the best plans are endless, since a cycle worth 0 lies on one. A maxDepth makes them finite",
    );
  return waypoints.get(0)?.count ?? 0n;
}

function* listPlans<State, Action>(
  graph: StateGraph<State, Action>,
  waypoints: Map<number, Waypoint>,
): Generator<Action[]> {
  const start = waypoints.get(0);
  if (start === undefined) return;
  if (start.isEnd) yield [];
  const path = [{ exits: start.exits, next: 0 }];
  const actions: Action[] = [];
  while (path.length > 0) {
    const top = path[path.length - 1];
    if (top.next === top.exits.length) {
      path.pop();
      actions.pop();
      continue;
    }
    const edge = top.exits[top.next++];
    const { exits, isEnd } = waypoints.get(graph.target(edge)) as Waypoint;
    actions.push(graph.action(edge));
    path.push({ exits, next: 0 });
    if (isEnd) yield [...actions];
  }
}

type Found<State, Action> = Pick<BestPlans<State, Action>, "score" | "count" | "states" | "plans">;

function* findBestPlans<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
): Generator<undefined, Found<State, Action>, undefined> {
  const graph = new StateGraph(space, run);
  const paths = new ShortestPaths(graph, run, true);
  yield* paths.extend(() => paths.horizon > paths.best.cost + marginOf(paths.best.rounding, paths.best.cost));
  const waypoints = yield* findWaypoints(graph, paths, run);
  const count = yield* countPlans(graph, paths, waypoints, run);
  const byKey = new Map(
    [...waypoints.keys()].sort((a, b) => a - b).map((node) => [graph.keyOf(node), graph.states[node]]),
  );
  return {
    score: count > 0n ? flip(space.objective, paths.best.cost) : undefined,
    count,
    states: [...byKey.values()],
    plans: () => listPlans(graph, waypoints),
  };
}

function* bestPlansInSteps<State, Action>(
  problem: Problem<State, Action>,
  limits: Limits,
): Generator<undefined, BestPlans<State, Action>, undefined> {
  const space = spaceOf(problem);
  if (!space.has.key) throw new MisfitError("bestPlans needs key, to tell states apart");
  const driver = new Driver<State, Action>(space.objective, limits);
  const found = yield* supervise(problem, driver, () => findBestPlans(space, driver));
  const { stoppedBy } = driver;
  return {
    ...(found ?? { score: undefined, count: 0n, states: [], plans: () => [].values() }),
    complete: !stoppedBy,
    ...(stoppedBy && { stoppedBy }),
    stats: driver.stats(),
  };
}

/**
 * All the plans with the best score: how many there are, which states lie on one, and each of them. It needs
 * `key`, and equal keys must have the same moves. It throws if a cycle gains, or makes the best plans endless.
 *
 * @example
 * ```ts
 * import { bestPlans } from "@grid/search";
 *
 * // The shortest ways across a grid of 20 × 20 blocks.
 * const { score, count, states } = bestPlans({
 *   objective: "minimize",
 *   initial: { x: 0, y: 0 },
 *   actions: () => ["east", "north"],
 *   apply: ({ x, y }, way) => (way === "east" ? { x: x + 1, y } : { x, y: y + 1 }),
 *   isGoal: ({ x, y }) => x === 20 && y === 20,
 *   key: (state) => state,
 * });
 * console.log(score, count, states.length);
 * // → 40 137846528820n 441
 * ```
 */
export function bestPlans<State, Action>(
  problem: Problem<State, Action>,
  limits: Limits = {},
): BestPlans<State, Action> {
  return finish(bestPlansInSteps(problem, limits));
}

/** Like `bestPlans`, but keeps the event loop turning. */
export function bestPlansAsync<State, Action>(
  problem: Problem<State, Action>,
  limits: Limits = {},
): Promise<BestPlans<State, Action>> {
  return finishAsync(bestPlansInSteps(problem, limits));
}
