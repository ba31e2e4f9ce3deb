import { seededRandom } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { DEFAULT_MEMORY_BYTES } from "@grid/search/split";
import { admit } from "./admit.ts";
import { Explorer } from "./explore.ts";
import { futuresOf, limitedFutures } from "./futures.ts";
import { checkBackward } from "./laws/backward-law.ts";
import { boundLaw } from "./laws/bound-law.ts";
import { dominanceLaw } from "./laws/dominance-law.ts";
import { keyLaw } from "./laws/key-law.ts";
import { checkPatterns } from "./laws/patterns-law.ts";
import { checkReversible } from "./laws/reversible-law.ts";
import { checkSuspectKeys } from "./laws/suspect-keys.ts";
import { checkUndoes } from "./laws/undoes-law.ts";
import { Probe } from "./probe.ts";
import { isProblemError } from "./problem-error.ts";
import { Findings, type Report } from "./report.ts";
import { StateGraph } from "./state-graph.ts";

/** How far to compare futures where a problem has no `maxDepth`, and is too large to see whole. */
const SAMPLED_HORIZON = 24;

/** Options of {@link checkProblem} and {@link checkGame}. */
export interface CheckOptions {
  /** The same seed samples the same states. Default: 1. */
  readonly seed?: number;
  /** About how many moves to explore; fewer if states are large. Default: 60,000, and 30,000 for a game. */
  readonly maxMoves?: number;
  /** The memory cap, in bytes. A problem that would take more is sampled. Default: 1 GB. */
  readonly memoryLimitBytes?: number;
}

function checkShape<State, Action>(
  problem: Problem<State, Action>,
  findings: Findings<Action>,
  memoryLimitBytes: number,
): void {
  try {
    admit(problem, memoryLimitBytes);
  } catch (error) {
    if (!isProblemError(error)) throw error;
    findings.add({
      method: error.method,
      message: error.message,
      actions: [],
      values: ["a valid problem", error.message],
    });
  }
}

/**
 * Looks for broken promises in a problem: a `bound` that is not optimistic, equal keys with different
 * futures, unsound `dominance`, `undoes`, `backward`, `reversible` or patterns, an `apply` that changes its state or misuses `spare`, an
 * `actions` that refills one array, methods that are `async` or not deterministic, and `NaN`.
 * Every finding rests on real moves, so a sound problem has none.
 */
export function checkProblem<State, Action>(
  problem: Problem<State, Action>,
  options: CheckOptions = {},
): Report<Action> {
  const { memoryLimitBytes = DEFAULT_MEMORY_BYTES } = options;
  const random = seededRandom(options.seed ?? 1);
  const findings = new Findings<Action>();
  const unseen = { exhaustive: false, states: 0, moves: 0, bounds: 0, keys: 0, dominances: 0 };
  checkShape(problem, findings, memoryLimitBytes);
  if (findings.size > 0) return { findings: findings.list(), coverage: unseen };

  const probe = new Probe(problem, random);
  const graph = new StateGraph(probe, findings, memoryLimitBytes);
  const explorer = new Explorer(graph, random, options.maxMoves ?? 60_000);
  const exhaustive = explorer.run();
  const seen = { ...unseen, exhaustive, states: graph.nodes.length, moves: graph.moves };
  // If moves cannot be trusted, neither can futures.
  if (findings.size > 0) return { findings: findings.list(), coverage: seen };

  const anyGraph = graph as StateGraph<unknown, unknown>;
  const bounds = problem.bound && boundLaw(graph);
  const keys = problem.key && keyLaw(graph);
  const dominances = problem.dominance && dominanceLaw(graph, problem.dominance, random);
  let bestScore: number | undefined;
  for (const futures of futuresOf(anyGraph)) {
    for (const law of [bounds, keys, dominances]) law?.check(futures);
    if (futures.to === probe.maxDepth && futures.isExact[0]) bestScore = probe.score(futures.best[0]);
  }
  if (keys && !exhaustive && probe.maxDepth === Infinity && findings.lengthFor("key") === Infinity) {
    for (const futures of limitedFutures(anyGraph, SAMPLED_HORIZON)) keys.check(futures);
  }
  if (keys && !exhaustive && findings.size === 0) checkSuspectKeys(graph, explorer.guideNodes());
  if (problem.undoes) checkUndoes(graph);
  if (problem.backward) checkBackward(graph, problem.backward);
  if (Array.isArray(problem.reversible?.goals)) checkReversible(graph, problem.reversible.goals);
  checkPatterns(graph);

  const compared = {
    bounds: bounds?.compared.size ?? 0,
    keys: keys?.compared.size ?? 0,
    dominances: dominances?.compared.size ?? 0,
  };
  return { findings: findings.list(), coverage: { ...seen, ...compared }, bestScore };
}
