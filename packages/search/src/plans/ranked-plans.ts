import { MisfitError } from "../errors.ts";
import type { Limits } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Plan } from "../result.ts";
import { spaceOf } from "../run/problem-space.ts";
import { flip } from "../run/scores.ts";
import type { Run, Space } from "../strategy.ts";
import { marginOf, playPlan } from "../toolkit.ts";
import { type Listing, list } from "./listing.ts";
import { PathRanking } from "./path-ranking.ts";
import { ShortestPaths } from "./shortest-paths.ts";
import { StateGraph } from "./state-graph.ts";

const FIRST_STAGE_NODES = 256;

/** Options of {@link rankedPlans}. */
export interface RankedPlansOptions extends Limits {
  /** Set it to leave out plans that pass a state twice. That needs `key`. Default: `false`. */
  readonly loopless?: boolean;
}

/** Where floors allow it, the graph is explored in stages that double, and each yields the plans that it settles. */
function* rank<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
  isLoopless: boolean,
): Generator<Plan<State, Action> | undefined, void, undefined> {
  const graph = new StateGraph(space, run);
  const paths = new ShortestPaths(graph, run, true);
  for (let settled = -Infinity; settled < Infinity; ) {
    const enough = Math.max(FIRST_STAGE_NODES, 2 * graph.size);
    yield* paths.extend(() => graph.size >= enough && paths.horizon > -Infinity);
    // A stage ends short of the horizon, so that rounding cannot move a plan from one stage to another.
    const margin = marginOf(paths.best.rounding, paths.horizon);
    const horizon = paths.horizon === Infinity ? Infinity : paths.horizon - margin;
    for (const found of new PathRanking(graph, paths, run, isLoopless).below(horizon)) {
      if (found === undefined || found.cost < settled) yield;
      else {
        const { cost, actions, states } = playPlan(
          space,
          found.edges.map((edge) => graph.action(edge)),
          true,
        );
        yield { score: flip(space.objective, cost), actions, state: states[actions.length] };
      }
    }
    settled = Math.max(settled, horizon);
  }
}

/**
 * Yields plans lazily, the best first. Equal keys must have the same moves. With no `bound`, and steps that may
 * be negative, it explores every state first. It throws if a cycle gains.
 *
 * @example
 * ```ts
 * import { rankedPlans } from "@grid/search";
 *
 * const roads: Record<string, Record<string, number>> = { A: { B: 1, C: 4 }, B: { C: 2, D: 7 }, C: { D: 1 } };
 * const [best, second] = rankedPlans({
 *   objective: "minimize",
 *   initial: "A",
 *   actions: (town) => Object.keys(roads[town]),
 *   apply: (_, to) => to,
 *   step: (town, to) => roads[town][to],
 *   isGoal: (town) => town === "D",
 *   key: (town) => town,
 * });
 * console.log(best.score, best.actions.join(""), second.score, second.actions.join(""));
 * // → 4 BCD 5 CD
 * ```
 */
export function rankedPlans<State, Action>(
  problem: Problem<State, Action>,
  options: RankedPlansOptions = {},
): Listing<Plan<State, Action>> & AsyncIterable<Plan<State, Action>> {
  const space = spaceOf(problem);
  if (options.loopless && !space.has.key)
    throw new MisfitError("loopless plans need key, to tell states apart");
  return list(problem, options, (run) => rank(space, run, options.loopless === true));
}
