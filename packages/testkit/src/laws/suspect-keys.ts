import { type Problem, solve } from "@grid/search";
import { keyText } from "../key-text.ts";
import { isProblemError } from "../problem-error.ts";
import { clearlyLess } from "../rounding.ts";
import { snapshot } from "../snapshot.ts";
import type { Node, StateGraph } from "../state-graph.ts";
import { unequalFutures } from "./key-law.ts";
import { groupsOf } from "./law.ts";

const MOST_PAIRS = 16;

type Pair<State, Action> = readonly [Node<State, Action>, Node<State, Action>];

/** Where a state's moves lead, by key, and at what cost. Mirror images that share a key agree on this. */
function outlook({ edges = [], ending }: Node<unknown, unknown>): string {
  return [ending, ...new Set(edges.map(({ to, cost }) => `${to.key} ${cost}`).sort())].join("|");
}

/** Pairs of states with one key and unlike successors, the shallowest first. */
function suspectsIn<State, Action>({ nodes }: StateGraph<State, Action>): Pair<State, Action>[] {
  return groupsOf(nodes, ({ key, edges }) => edges && key).flatMap(([first, ...rest]) => {
    const own = outlook(first);
    const unlike = rest.find((other) => outlook(other) !== own);
    return unlike ? [[first, unlike] as const] : [];
  });
}

/** A key that forgets nothing of a state. */
function contentKey<State>(initial: State): (state: State) => unknown {
  try {
    keyText(initial);
    return (state) => state;
  } catch (error) {
    if (!isProblemError(error)) throw error;
    return (state) => Object.values(snapshot(state));
  }
}

/** The problem from another state, with the user's key put aside. It may be an instance, and is prepared already. */
function searchedFrom<State, Action>(
  problem: Problem<State, Action>,
  initial: State,
  maxDepth: number,
): Problem<State, Action> {
  return {
    objective: problem.objective,
    initial,
    maxDepth,
    stateBytes: problem.stateBytes,
    key: contentKey(initial),
    actions: problem.actions.bind(problem),
    apply: problem.apply.bind(problem),
    step: problem.step?.bind(problem),
    value: problem.value?.bind(problem),
    isGoal: problem.isGoal?.bind(problem),
    bound: problem.bound?.bind(problem),
  };
}

/**
 * In a sample, few futures are known exactly, so a key that forgets something can pass. Two states with one key and
 * unlike successors may still have equal futures, so each is solved, within `nodeLimit` for all. That trusts `bound`.
 */
export function checkSuspectKeys<State, Action>(graph: StateGraph<State, Action>, nodeLimit: number): void {
  const { probe, findings, footprint } = graph;
  let nodesLeft = nodeLimit;
  const futureOf = ({ state }: Node<State, Action>, movesLeft: number): number | undefined => {
    try {
      const limits = { nodeLimit: nodesLeft, memoryLimitBytes: footprint.limit };
      const result = solve(searchedFrom(probe.problem, state, movesLeft), limits);
      nodesLeft -= result.stats.expanded;
      if (result.status === "optimal") return probe.sign * result.score;
      return result.status === "infeasible" ? Infinity : undefined;
    } catch (error) {
      // A later state may not be plain data, and so no key.
      if (isProblemError(error)) return undefined;
      throw error;
    }
  };
  for (const pair of suspectsIn(graph).slice(0, MOST_PAIRS)) {
    const movesLeft = probe.maxDepth - Math.max(pair[0].depth, pair[1].depth);
    const [a, b] = pair.map((node) => ({ node, cost: futureOf(node, movesLeft) }));
    if (a.cost === undefined || b.cost === undefined) return;
    const [least, most] = [Math.min(a.cost, b.cost), Math.max(a.cost, b.cost)];
    if (!clearlyLess(least, most, Math.abs(least) + a.node.size + b.node.size)) continue;
    const [better, worse] = a.cost === least ? pair : [pair[1], pair[0]];
    findings.add(unequalFutures(worse, better, [probe.score(most), probe.score(least)], movesLeft));
    return;
  }
}
