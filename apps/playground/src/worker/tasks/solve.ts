import { strategiesOf, TreeRecorder } from "@grid/puzzle";
import { type Progress, solveAsync } from "@grid/search";
import type { Point } from "../../messages.ts";
import { sceneOf } from "../../scenes/index.ts";
import { chosenStrategy, limitsOf, type Search, summarize } from "./context.ts";
import { warnOfMissingReturn } from "./missing-return.ts";
import { findQuickPlan, progressWith, resultWith } from "./quick-plan.ts";
import { withStatedAnswer } from "./stated-answer.ts";

const TREE_NODES = 400;
/** A browser draws no picture that is much wider. */
const TREE_MOVES = 2000;
const MOST_POINTS = 2000;

export async function solve(search: Search): Promise<void> {
  const { puzzle, problem, send } = search;
  const recorder = new TreeRecorder(TREE_NODES);
  const quick = findQuickPlan(search);
  // A node limit would take the quick plan away again.
  const standIn = search.settings.nodes === undefined ? quick : undefined;
  const startedAt = performance.now();
  // A bound may need the tables that `prepare` has yet to build.
  const bound = problem.prepare ? undefined : problem.bound?.(problem.initial, problem.maxDepth ?? Infinity);
  let points: Point[] = [{ ms: 0, bound }];
  let passes = 0;
  const mark = (point: Omit<Point, "ms">): void => {
    if (points.push({ ...point, ms: performance.now() - startedAt }) > MOST_POINTS)
      points = points.filter((_, index) => index % 2 === 0);
  };
  const onProgress = (own: Progress): void => {
    const progress = progressWith(standIn, own);
    mark({ score: progress.score, bound: progress.bound });
    send({ kind: "progress", progress, points });
  };
  const found = await solveAsync(problem, {
    ...limitsOf(search),
    strategy: chosenStrategy(strategiesOf(puzzle), search),
    onProgress,
    onImprove: ({ score }) => mark({ score: Math.min(score, standIn?.score ?? score) }),
    onTrace: (event) => {
      if (event.parent === -1) passes++;
      recorder.record(event);
    },
  });

  const result = resultWith(quick, found);
  const summary = withStatedAnswer(search, summarize(problem, result));
  const actions = "actions" in result ? result.actions : undefined;
  mark({ score: summary.score, bound: summary.bound });
  if (actions) send({ kind: "plan", scene: sceneOf(search, problem, actions) });
  else if (summary.status === "infeasible" || summary.stats.expanded > 0) warnOfMissingReturn(search);
  const nodes = recorder.tree(puzzle, problem, actions?.slice(0, TREE_MOVES));
  const cutAfter = actions && actions.length > TREE_MOVES ? TREE_MOVES : undefined;
  send({
    kind: "tree",
    tree: { nodes, isCutShort: recorder.isCutShort, passes, stats: result.stats, cutAfter },
  });
  send({ kind: "result", summary, points });
}
