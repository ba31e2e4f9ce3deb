import { seededRandom } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { DEFAULT_MEMORY_BYTES } from "@grid/search/split";
import { admit } from "./admit.ts";
import { Explorer } from "./explore.ts";
import { futuresOf } from "./futures.ts";
import { hasGainingCycle } from "./gaining-cycle.ts";
import { Probe } from "./probe.ts";
import { Findings } from "./report.ts";
import { StateGraph } from "./state-graph.ts";

const MOST_MOVES = 20_000;

/** A score, with the size of the terms that were summed for it. */
export interface Score {
  readonly score: number;
  readonly size: number;
}

/** What plain dynamic programming shows of a problem, for judging a search of it. */
export interface Reference<State, Action> {
  /** Absent if the problem's moves cannot be trusted. */
  readonly graph?: StateGraph<State, Action>;
  /**
   * Absent if the problem is too large to see whole. It is the worst infinity if there is no plan, and the best
   * if a cycle gains.
   */
  readonly best?: Score;
}

export function referenceFor<State, Action>(
  problem: Problem<State, Action>,
  memoryLimitBytes: number = DEFAULT_MEMORY_BYTES,
): Reference<State, Action> {
  admit(problem, memoryLimitBytes);
  const random = seededRandom(1);
  const probe = new Probe(problem, random);
  const graph = new StateGraph(probe, new Findings<Action>(), memoryLimitBytes);
  new Explorer(graph, random, MOST_MOVES).run();
  if (graph.findings.size > 0) return {};
  if (probe.maxDepth === Infinity && hasGainingCycle(graph))
    return { graph, best: { score: probe.score(-Infinity), size: 0 } };
  for (const { to, best, size, isExact } of futuresOf(graph as StateGraph<unknown, unknown>)) {
    if (to === probe.maxDepth && isExact[0])
      return { graph, best: { score: probe.score(best[0]), size: size[0] } };
  }
  return { graph };
}
