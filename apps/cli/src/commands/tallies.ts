import { bestPlansAsync, type CountResult, type Limits, type Problem, reachable } from "@grid/search";
import { demandKey } from "../flags/question-flags.ts";

type AnyProblem = Problem<unknown, unknown>;

/** What `grid count` found of one case. */
export interface Tally extends Omit<CountResult, "count"> {
  /** Absent if not even a part of it is known. */
  readonly count: bigint | undefined;
  /** More members for `--json`. */
  readonly details?: Readonly<Record<string, number | null>>;
}

export async function tallyBestPlans(problem: AnyProblem, limits: Limits): Promise<Tally> {
  demandKey("--best", problem);
  const { count, score, states, complete, stoppedBy, stats } = await bestPlansAsync(problem, limits);
  const details = { score: score ?? null, states: complete ? states.length : null };
  return { count: complete ? count : undefined, complete, stoppedBy, stats, details };
}

/** The same moves, each worth 1, so that no negative step or gaining cycle hinders a count of states. */
function unweighted(problem: AnyProblem): AnyProblem {
  return {
    objective: problem.objective,
    initial: problem.initial,
    maxDepth: problem.maxDepth,
    stateBytes: problem.stateBytes,
    prepare: problem.prepare?.bind(problem),
    actions: problem.actions.bind(problem),
    apply: problem.apply.bind(problem),
    isGoal: problem.isGoal?.bind(problem),
    key: problem.key?.bind(problem),
    step(state, action, next) {
      // An infinite step marks an impossible move.
      const step = problem.step ? problem.step(state, action, next) : 1;
      return Number.isFinite(step) ? 1 : step;
    },
  };
}

export async function tallyStates(problem: AnyProblem, limits: Limits): Promise<Tally> {
  demandKey("--states", problem);
  const states = reachable(unweighted(problem), limits);
  let count = 0n;
  // Awaiting lets Ctrl-C be heard.
  for await (const _ of states) count++;
  return { count, complete: states.complete, stoppedBy: states.stoppedBy, stats: states.stats };
}
