import { dfs, memoPruner, type Problem, type Pruner, solve } from "@grid/search";
import { problemsFor, type StrategyCheckOptions, type StrategyReport } from "./check-strategy.ts";
import { FloorLog } from "./floor-log.ts";
import { judgeResult } from "./judge-result.ts";
import { referenceFor } from "./reference.ts";
import { type Finding, Findings } from "./report.ts";
import { actionsTo } from "./ways.ts";

const NODE_LIMIT = 3000;

/** What one problem shows of a pruner. */
interface Verdict<Action> {
  /** A wrong result with no other pruner at work. */
  readonly unsound?: Finding<Action>;
  /** A floor that is no fact about its state. */
  readonly misleading?: Finding<Action>;
}

function judge<State, Action>(
  problem: Problem<State, Action>,
  pruner: Pruner<State, Action>,
  memoryLimitBytes: number | undefined,
): Verdict<Action> {
  const { graph, best } = referenceFor(problem, memoryLimitBytes);
  const log = graph && new FloorLog(graph);
  const logged = log?.watching(pruner) ?? pruner;
  let dependsOnPath = false;
  const watched: Pruner<State, Action> = {
    name: pruner.name,
    start(space, run) {
      const pruning = logged.start(space, run);
      dependsOnPath = pruning.dependsOnPath === true;
      return pruning;
    },
  };
  const search = (...prune: Pruner<State, Action>[]): ReturnType<typeof judgeResult<State, Action>> =>
    judgeResult(
      problem,
      solve(problem, { strategy: dfs({ prune }), nodeLimit: NODE_LIMIT, memoryLimitBytes }),
      best,
    );
  const finding = (
    message: string,
    values: Finding["values"],
    actions: readonly Action[] = [],
  ): Finding<Action> => ({
    method: "floor",
    message: `${pruner.name}: ${message}`,
    actions,
    values,
  });

  const alone = search(watched);
  if (alone) {
    const message =
      `its cut is unsound: with it, ${alone.symptom.replace(/^it /, "dfs ")}. Return a cost that the state's future ` +
      "cannot go below, negated when maximizing, or -Infinity if none is known. If it keeps states, leave holdsStates unset";
    return { unsound: finding(message, alone.values, alone.actions) };
  }
  const withMemo = problem.key && search(watched, memoPruner() as Pruner<State, Action>);
  const remedy = dependsOnPath
    ? "The memo learns nothing from its floors, so a cut of its own loses the plan: lower the floor, and keep nothing between runs"
    : "If the floor depends on how the state was reached, such as on node.cost, set dependsOnPath: true " +
      "on what start() returns, so that the memo does not learn from it. Otherwise lower the floor";
  const over = log?.findOverestimate();
  if (over) {
    const message = `it gave a state the floor ${over.floor}, but a plan from there costs ${over.future}. ${remedy}`;
    return { misleading: finding(message, [over.floor, over.future], actionsTo(over.node)) };
  }
  if (!withMemo) return {};
  const message = `with it and the memo, ${withMemo.symptom.replace(/^it /, "dfs ")}. ${remedy}`;
  return { misleading: finding(message, withMemo.values, withMemo.actions) };
}

/**
 * Tries a pruner in `dfs`, alone and before the memo, on problems whose futures are known by plain dynamic
 * programming. It must lose no best score, and each floor must hold for its state however that was reached,
 * unless it sets `dependsOnPath`. It throws if the pruner fits none of the problems.
 */
export function checkPruner<State = unknown, Action = unknown>(
  pruner: Pruner<State, Action>,
  options: StrategyCheckOptions<State, Action> = {},
): StrategyReport<Action> {
  const fitting = problemsFor(dfs({ prune: [pruner] }), options);
  if (fitting.length === 0)
    throw new Error(
      `nothing was checked: ${pruner.name} fits none of the problems. Pass some that it fits as problems`,
    );
  const [unsound, misleading] = [new Findings<Action>(), new Findings<Action>()];
  for (const problem of fitting) {
    const verdict = judge(problem, pruner, options.memoryLimitBytes);
    if (verdict.unsound) unsound.add(verdict.unsound);
    if (verdict.misleading) misleading.add(verdict.misleading);
  }
  // Setting dependsOnPath is no cure for a pruner that is wrong on its own.
  return { findings: (unsound.size > 0 ? unsound : misleading).list(), problems: fitting.length };
}
