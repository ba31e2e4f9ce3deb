import { seededRandom } from "@grid/puzzle";
import { missingFor, type Problem, type Result, type Strategy } from "@grid/search";
import { type Fault, judgeResult, planOf } from "./judge-result.ts";
import { randomProblems, vastProblems } from "./random-problems.ts";
import { referenceFor, type Score } from "./reference.ts";
import { type Finding, Findings } from "./report.ts";
import { snapshot } from "./snapshot.ts";
import { type Conditions, WatchedSearch } from "./watched-search.ts";

const NODE_LIMIT = 3000;
const BRIEF_NODE_LIMIT = 2;

/** Options of {@link checkStrategy} and {@link checkPruner}. */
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

/** The outcome of {@link checkStrategy} or {@link checkPruner}. */
export interface StrategyReport<Action = unknown> {
  /** The `method` of each is `"search"` for a strategy, and `"floor"` for a pruner. */
  readonly findings: readonly Finding<Action>[];
  /** How many problems it fitted, and was tried on. */
  readonly problems: number;
}

/** The problems that the options ask for, as far as they fit a strategy. */
export function problemsFor<State, Action>(
  strategy: Strategy<State, Action>,
  { problems, seed = 1, negativeSteps = true }: StrategyCheckOptions<State, Action>,
): Problem<State, Action>[] {
  const all = problems ?? (randomProblems(seededRandom(seed), negativeSteps) as Problem<State, Action>[]);
  return [...all].filter((problem) => missingFor(problem, strategy).length === 0);
}

/** Two searches that no limit stopped must end alike. */
function judgeRepeat<Action>(
  first: Result<unknown, Action>,
  second: Result<unknown, Action>,
): Fault<Action> | undefined {
  const [a, b] = [first, second].map((result) => `${result.status} ${snapshot(planOf(result)).text}`);
  if (first.stoppedBy || second.stoppedBy === "memory" || a === b) return undefined;
  return {
    symptom: `two runs differ: ${a}, and then ${b}`,
    remedy: "Keep nothing between runs, and seed any random numbers inside search()",
    values: [a, b],
    actions: planOf(first),
  };
}

/** Tries one strategy on one problem. Spares are withheld at first, so that a fault which needs them is theirs. */
class Trial<State, Action> {
  private readonly problem: Problem<State, Action>;
  private readonly strategy: Strategy<State, Action>;
  private readonly memoryLimitBytes: number | undefined;

  constructor(
    problem: Problem<State, Action>,
    strategy: Strategy<State, Action>,
    memoryLimitBytes: number | undefined,
  ) {
    this.problem = problem;
    this.strategy = strategy;
    this.memoryLimitBytes = memoryLimitBytes;
  }

  judge(best: Score | undefined): Fault<Action> | undefined {
    const { result, fault, hasPassedSpare } = this.search({ nodeLimit: NODE_LIMIT });
    if (!result) return fault;
    return (
      judgeResult(this.problem, result, best) ??
      this.judgeSearch({ nodeLimit: NODE_LIMIT }, best, result) ??
      this.judgeSearch({ nodeLimit: BRIEF_NODE_LIMIT }, best) ??
      (result.stoppedBy === "nodes" ? this.judgeYielding() : undefined) ??
      (hasPassedSpare ? this.judgeSpares(best, result) : undefined)
    );
  }

  private search(conditions: Omit<Conditions, "memoryLimitBytes">): WatchedSearch<State, Action> {
    return new WatchedSearch(this.problem, this.strategy, {
      ...conditions,
      memoryLimitBytes: this.memoryLimitBytes,
    });
  }

  private judgeSearch(
    conditions: Omit<Conditions, "memoryLimitBytes">,
    best: Score | undefined,
    earlier?: Result<State, Action>,
  ): Fault<Action> | undefined {
    const { result, fault } = this.search(conditions);
    if (!result) return fault;
    return (earlier && judgeRepeat(earlier, result)) ?? judgeResult(this.problem, result, best);
  }

  private judgeYielding(): Fault<Action> | undefined {
    return this.search({ interrupts: true }).fault;
  }

  private judgeSpares(best: Score | undefined, without: Result<State, Action>): Fault<Action> | undefined {
    const blame = (fault: Omit<Fault<Action>, "remedy">): Fault<Action> => ({
      ...fault,
      symptom: `it passes a spare that is still in use. It does right if apply ignores spares, but otherwise ${fault.symptom}`,
      remedy:
        "Never pass as a spare the initial state, a state that it offered, or one that it will read again. " +
        "A move that does nothing may return the state that it was given",
    });
    try {
      const fault = this.judgeSearch({ nodeLimit: NODE_LIMIT, recycles: true }, best, without);
      return fault && blame(fault);
    } catch (error) {
      return blame({ symptom: `it fails with "${error}"`, values: [without.status, String(error)] });
    }
  }
}

/**
 * Tries a strategy on problems whose best scores are known by plain dynamic programming. Its plans must be
 * legal, within `maxDepth` and rightly scored, its proofs and bounds true, its spares free and its runs
 * repeatable. It must count nodes, yield, and let a limit's exception pass. A problem that it does not fit is
 * skipped. If it fits none, the report has no findings and `assertSound` passes it, so assert `problems > 0` too.
 */
export function checkStrategy<State = unknown, Action = unknown>(
  strategy: Strategy<State, Action>,
  options: StrategyCheckOptions<State, Action> = {},
): StrategyReport<Action> {
  const { memoryLimitBytes } = options;
  const fitting = problemsFor(strategy, options);
  const findings = new Findings<Action>();
  const judge = (problem: Problem<State, Action>, best: Score | undefined): void => {
    const fault = new Trial(problem, strategy, memoryLimitBytes).judge(best);
    if (!fault) return;
    const { symptom, remedy, values, actions = [] } = fault;
    findings.add({ method: "search", message: `${strategy.name}: ${symptom}. ${remedy}`, actions, values });
  };
  for (const problem of fitting) {
    if (findings.lengthFor("search") > 0) judge(problem, referenceFor(problem, memoryLimitBytes).best);
  }
  const vast = options.problems ? [] : (vastProblems() as Problem<State, Action>[]);
  for (const problem of problemsFor(strategy, { problems: vast })) {
    if (findings.size === 0) judge(problem, undefined);
  }
  return { findings: findings.list(), problems: fitting.length };
}
