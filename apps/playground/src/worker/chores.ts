import { namePlan, strategiesOf, TreeRecorder } from "@grid/puzzle";
import { type Limits, missingFor, type Progress, type Result, solveAsync } from "@grid/search";
import type { Chore, Point, Reply, Settings, Summary } from "../messages.ts";
import { sceneOf } from "../scenes/index.ts";
import type { Loaded } from "./load.ts";

const MEMORY_BYTES = 384 * 2 ** 20;
const COMPARE_SECONDS = 1;
const TREE_NODES = 400;
const MOST_POINTS = 2000;

interface Errand extends Loaded {
  readonly settings: Settings;
  readonly signal: AbortSignal;
  send(reply: Reply): void;
}

function limitsOf({ settings: { seconds, nodes }, signal }: Errand): Limits {
  return {
    timeLimitMs: seconds === undefined ? undefined : 1000 * seconds,
    nodeLimit: nodes,
    memoryLimitBytes: MEMORY_BYTES,
    signal,
  };
}

function summarize(result: Result<unknown, unknown>): Summary {
  const { strategy, status, bound, stoppedBy, stats } = result;
  return { strategy, status, bound, stoppedBy, stats, score: "score" in result ? result.score : undefined };
}

async function preview(
  { puzzle, input, problem, cases, send }: Errand,
  actions: readonly unknown[] = [],
): Promise<void> {
  send({ kind: "scene", scene: sceneOf(puzzle, input, problem, actions), cases });
}

async function solve(errand: Errand): Promise<void> {
  const { puzzle, problem, settings, send } = errand;
  const strategy = strategiesOf(puzzle).find(({ name }) => name === settings.strategy);
  const recorder = new TreeRecorder(TREE_NODES);
  const startedAt = performance.now();
  let points: Point[] = [
    {
      ms: 0,
      bound: problem.bound?.(problem.initial, problem.maxDepth ?? Infinity),
    },
  ];
  const mark = (point: Omit<Point, "ms">): void => {
    if (points.push({ ...point, ms: performance.now() - startedAt }) > MOST_POINTS)
      points = points.filter((_, index) => index % 2 === 0);
  };
  const onProgress = (progress: Progress): void => {
    mark({ score: progress.score, bound: progress.bound });
    send({ kind: "progress", progress, points });
  };
  const result = await solveAsync(problem, {
    ...limitsOf(errand),
    strategy,
    onProgress,
    onImprove: ({ score }) => mark({ score }),
    onTrace: (event) => recorder.record(event),
  });

  const summary = summarize(result);
  const actions = "actions" in result ? result.actions : undefined;
  mark({ score: summary.score, bound: summary.bound });
  await preview(errand, actions);
  send({ kind: "result", summary, points });
  send({
    kind: "tree",
    nodes: recorder.tree(puzzle, problem, actions?.slice(0, TREE_NODES)),
    isCutShort: recorder.isCutShort,
  });
}

async function compare(errand: Errand): Promise<void> {
  const { puzzle, problem, settings, signal, send } = errand;
  const fitting = strategiesOf(puzzle).filter((strategy) => missingFor(problem, strategy).length === 0);
  const limits = { ...limitsOf(errand), timeLimitMs: 1000 * (settings.seconds ?? COMPARE_SECONDS) };
  const rows: Summary[] = [];
  for (const strategy of fitting) {
    if (signal.aborted) return;
    try {
      rows.push({
        ...summarize(await solveAsync(problem, { ...limits, strategy })),
        strategy: strategy.name,
      });
    } catch (error) {
      if (!(error instanceof Error && error.name === "MisfitError")) throw error;
    }
    send({ kind: "comparison", rows, total: fitting.length });
  }
}

async function check({ puzzle, problem, send }: Errand): Promise<void> {
  const { checkProblem } = await import("@grid/testkit");
  const { findings, coverage } = checkProblem(problem);
  const way = (actions: readonly unknown[]): string =>
    namePlan(puzzle, problem, actions).join(", ") || "the start";
  const faults = findings.map(({ method, message, actions, otherActions }) =>
    [
      `${method}: ${message}`,
      `After: ${way(actions)}`,
      ...(otherActions ? [`And after: ${way(otherActions)}`] : []),
    ].join("\n"),
  );
  const covered = `${coverage.exhaustive ? "Explored all" : "Sampled"} ${coverage.states} states, and compared ${coverage.bounds} bounds with real plans.`;
  send({ kind: "findings", count: findings.length, text: faults.join("\n\n") || covered });
}

export const CHORES: Readonly<Record<Chore, (errand: Errand) => Promise<void>>> = {
  preview,
  solve,
  compare,
  check,
};
