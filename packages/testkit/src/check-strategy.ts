import { seededRandom } from "@grid/puzzle";
import { missingFor, type Plan, type Problem, type Result, type Strategy, solve } from "@grid/search";
import { checkProblem } from "./check-problem.ts";
import { randomProblem } from "./random-problems.ts";
import { type Finding, Findings } from "./report.ts";
import { clearlyDiffer, clearlyLess } from "./rounding.ts";
import { snapshot } from "./snapshot.ts";

const NODE_LIMIT = 3000;
/** A strategy that makes this many moves without a limit ending it is deaf to limits. */
const RUNAWAY_MOVES = 2_000_000;

/** Options of {@link checkStrategy}. */
export interface StrategyCheckOptions<State = unknown, Action = unknown> {
  /** Sound problems to try it on. Default: 300 small random graphs. */
  readonly problems?: Iterable<Problem<State, Action>>;
  /** The seed of those graphs. Default: 1. */
  readonly seed?: number;
  /** Whether they may have negative steps. Default: `true`. */
  readonly negativeSteps?: boolean;
  /** The memory cap of each search and check, in bytes. Default: 1 GB. */
  readonly memoryLimitBytes?: number;
}

/** The outcome of {@link checkStrategy}. */
export interface StrategyReport<Action = unknown> {
  /** The `method` of each is `"search"`. */
  readonly findings: readonly Finding<Action>[];
  /** How many problems the strategy fitted, and was tried on. */
  readonly problems: number;
}

type Fault = readonly [message: string, first: unknown, second: unknown];

class Runaway {}

function judgePlan<State, Action>(
  problem: Problem<State, Action>,
  { score, actions, state }: Plan<State, Action>,
): Fault | undefined {
  let at = problem.initial;
  let earned = 0;
  for (const [index, action] of actions.entries()) {
    const isListed =
      !problem.isGoal?.(at) &&
      [...problem.actions(at)].some((other) => snapshot(other).text === snapshot(action).text);
    if (!isListed || index >= (problem.maxDepth ?? Infinity))
      return [`move ${index + 1} of its plan is not allowed`, index, actions.length];
    const next = problem.apply(at, action);
    earned += problem.step?.(at, action, next) ?? (problem.value ? 0 : 1);
    at = next;
  }
  if (problem.isGoal && !problem.isGoal(at)) return ["its plan does not end at a goal", at, "a goal"];
  earned += problem.value?.(at) ?? 0;
  if (clearlyDiffer(score, earned))
    return [`it says that its plan scores ${score}, but the plan scores ${earned}`, score, earned];
  const look = (end: State): string => snapshot(problem.key ? problem.key(end) : end).text;
  return look(state) === look(at)
    ? undefined
    : ["its plan does not lead to the state that it offered", state, at];
}

function judgeClaims<State, Action>(
  problem: Problem<State, Action>,
  result: Result<State, Action>,
  best: number,
): Fault | undefined {
  const sign = problem.objective === "minimize" ? 1 : -1;
  const claimed =
    result.status === "optimal"
      ? result.score
      : result.status === "infeasible"
        ? sign * Infinity
        : result.bound;
  if (claimed === undefined || !clearlyLess(sign * best, sign * claimed)) return undefined;
  const claim = result.status === "infeasible" ? "there is no plan" : `no plan beats ${claimed}`;
  return [`it claims that ${claim}, but a plan scores ${best}`, claimed, best];
}

function judge<State, Action>(
  problem: Problem<State, Action>,
  strategy: Strategy<State, Action>,
  memoryLimitBytes: number | undefined,
): [Fault | undefined, Action[]] {
  let moves = 0;
  const run = (nodeLimit: number): Result<State, Action> => {
    const watched: Strategy<State, Action> = {
      ...strategy,
      search(space, driver) {
        const apply = space.apply.bind(space);
        space.apply = (state, action, spare): State => {
          if (++moves > RUNAWAY_MOVES) throw new Runaway();
          return apply(state, action, spare);
        };
        return strategy.search(space, driver);
      },
    };
    return solve(problem, { strategy: watched, nodeLimit, memoryLimitBytes });
  };
  const planOf = (result: Result<State, Action>): Action[] => ("actions" in result ? result.actions : []);
  const summary = (result: Result<State, Action>): string =>
    `${result.status} ${snapshot(planOf(result)).text}`;

  try {
    const { bestScore } = checkProblem(problem, { maxMoves: 20_000, memoryLimitBytes });
    const [full, again, brief] = [run(NODE_LIMIT), run(NODE_LIMIT), run(2)];
    for (const result of [full, brief]) {
      const fault =
        ("actions" in result ? judgePlan(problem, result) : undefined) ??
        (bestScore === undefined ? undefined : judgeClaims(problem, result, bestScore));
      if (fault) return [fault, planOf(result)];
    }
    if (full.stoppedBy || summary(full) === summary(again)) return [undefined, []];
    return [
      [`two runs differ: ${summary(full)}, and then ${summary(again)}`, summary(full), summary(again)],
      planOf(full),
    ];
  } catch (thrown) {
    if (!(thrown instanceof Runaway)) throw thrown;
    return [
      [
        `it made ${RUNAWAY_MOVES} moves under a limit of ${NODE_LIMIT} nodes: it must call run.countExpanded()`,
        NODE_LIMIT,
        moves,
      ],
      [],
    ];
  }
}

/**
 * Tries a strategy on problems whose best scores are known by plain dynamic programming. Its plans must be
 * legal and rightly scored, its proofs and bounds true, its runs repeatable, and the node limit obeyed.
 */
export function checkStrategy<State = unknown, Action = unknown>(
  strategy: Strategy<State, Action>,
  options: StrategyCheckOptions<State, Action> = {},
): StrategyReport<Action> {
  const random = seededRandom(options.seed ?? 1);
  const graphs = (): unknown[] =>
    Array.from({ length: 300 }, () => randomProblem(random, options.negativeSteps ?? true));
  const fitting = [...(options.problems ?? (graphs() as Problem<State, Action>[]))].filter(
    (problem) => missingFor(problem, strategy).length === 0,
  );
  const findings = new Findings<Action>();
  for (const problem of fitting) {
    const [fault, actions] = judge(problem, strategy, options.memoryLimitBytes);
    if (fault)
      findings.add({
        method: "search",
        message: `${strategy.name}: ${fault[0]}`,
        actions,
        values: [fault[1], fault[2]],
      });
    if (findings.lengthFor("search") === 0) break;
  }
  return { findings: findings.list(), problems: fitting.length };
}
