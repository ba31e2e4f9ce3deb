// Plans that no worker found. Ties go by action order, so each is given a path that puts it where it belongs.
import type { IndexedPlan } from "../division.ts";
import type { Problem } from "../problem.ts";
import { checkOptions } from "../run/check-options.ts";
import { spaceOf } from "../run/problem-space.ts";
import { playStart } from "../start-from.ts";

/** No action has this index. Clusters store it. */
const AFTER_ALL = Number.MAX_SAFE_INTEGER;

/**
 * The plan of `startFrom` as plain data. It throws as `solve` does if that is illegal or unfinished. Under `repair`,
 * legal moves that are no plan cost `Infinity`.
 */
export function indexedStart<State, Action>(
  problem: Problem<State, Action>,
  startFrom: readonly Action[],
  repair?: boolean,
): IndexedPlan {
  checkOptions({ startFrom, repair });
  const { cost, rounding, path, isComplete } = playStart(spaceOf(problem), startFrom, repair);
  return { cost: isComplete ? cost : Infinity, rounding, path };
}

/** Stands for a plan that wins every tie: the empty path comes before all others. */
export function winningTies(plan: IndexedPlan): IndexedPlan {
  return { ...plan, path: [] };
}

/**
 * A plan that loses every tie. Its true place in action order would not do: it may pass through what the
 * workers prune, such as a cycle worth 0, and so come before the plan of one thread.
 */
export function losingTies(plan: IndexedPlan): IndexedPlan {
  return { ...plan, path: [AFTER_ALL, ...plan.path] };
}

/** The true path of a plan from {@link losingTies}, or `undefined` for any other. */
export function pathIfLosingTies({ path }: IndexedPlan): readonly number[] | undefined {
  return path[0] === AFTER_ALL ? path.slice(1) : undefined;
}
