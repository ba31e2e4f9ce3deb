import type { Draft, DraftState, KeepingLiterals } from "./draft.ts";
import { UnsolvedError } from "./errors.ts";
import { demandFit } from "./fit.ts";
import type { SolveOptions } from "./options.ts";
import { auto } from "./portfolio/auto.ts";
import type { Problem } from "./problem.ts";
import type { Result, Solved } from "./result.ts";
import { ClosestSpace } from "./run/closest-space.ts";
import { Driver } from "./run/driver.ts";
import { spaceOf } from "./run/problem-space.ts";
import { RepeatWatch } from "./run/repeat-watch.ts";
import { resultOf } from "./run/report.ts";
import { supervise } from "./run/supervise.ts";
import { playStart } from "./start-from.ts";
import { finish, finishAsync } from "./toolkit/finish.ts";

/** Only a search of this many states, or one with a node limit, is watched for repeats. */
const LONG_SEARCH = 4096;
const DEFAULT_STRATEGY = /* @__PURE__ */ auto();

/**
 * Finds the best plan, or the best so far if a limit ends the search.
 *
 * @example
 * ```ts
 * import { defineProblem, solve } from "@grid/search";
 *
 * // Pay 6 in the fewest coins.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 *   key: (owed) => owed,
 * });
 * const result = solve(change, { timeLimitMs: 1000 });
 * if (result.status === "optimal") console.log(result.actions.join(" + "));
 * // → 3 + 3
 * ```
 */
export function solve<State, Action>(
  problem: Problem<State, Action>,
  options: SolveOptions<NoInfer<State>, NoInfer<Action>> = {},
): Result<State, Action> {
  return finish(search(problem, options, false));
}

/**
 * The proven best plan of a problem whose `initial` has a bare `[]` or `null`, which may then hold anything.
 * @hidden
 */
export function solveOrThrow<Initial, Declared, Action extends KeepingLiterals>(
  problem: Draft<Initial, Declared, Action>,
  options?: SolveOptions<NoInfer<DraftState<Initial, Declared>>, NoInfer<Action>>,
): Solved<DraftState<Initial, Declared>, Action>;
/**
 * The proven best plan. Where there is none, it throws an `UnsolvedError` that says why.
 *
 * @example
 * ```ts
 * import { solveOrThrow } from "@grid/search";
 *
 * // Turn 1 into 10, in the fewest moves.
 * const { score, actions } = solveOrThrow({
 *   objective: "minimize",
 *   initial: 1,
 *   actions: () => ["+1", "×3"],
 *   apply: (n, move) => (move === "+1" ? n + 1 : n * 3),
 *   isGoal: (n) => n === 10,
 *   key: (n) => n,
 * });
 * console.log(score, actions.join(" "));
 * // → 3 ×3 ×3 +1
 * ```
 */
export function solveOrThrow<State, Action extends KeepingLiterals>(
  problem: Problem<State, Action>,
  options?: SolveOptions<NoInfer<State>, NoInfer<Action>>,
): Solved<State, Action>;
export function solveOrThrow<State, Action>(
  problem: Problem<State, Action>,
  options: SolveOptions<NoInfer<State>, NoInfer<Action>> = {},
): Solved<State, Action> {
  const result = solve(problem, options);
  if (result.status !== "optimal") throw new UnsolvedError(result);
  return result;
}

/**
 * Like `solve`, but keeps the event loop turning, so that `signal` and the rest of the program are heard.
 *
 * @example
 * ```ts
 * import { defineProblem, solveAsync } from "@grid/search";
 *
 * // Pay 6 in the fewest coins.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 *   key: (owed) => owed,
 * });
 * const { status } = await solveAsync(change, { signal: AbortSignal.timeout(60_000) });
 * console.log(status);
 * // → optimal
 * ```
 */
export function solveAsync<State, Action>(
  problem: Problem<State, Action>,
  options: SolveOptions<NoInfer<State>, NoInfer<Action>> = {},
): Promise<Result<State, Action>> {
  return finishAsync(search(problem, options, false));
}

/**
 * Like `solve`, for a scheduler of your own: each step searches for about `stepMs`, and overruns by at most one call of
 * a method while calls cost alike. `timeLimitMs` runs on between steps.
 *
 * @example
 * ```ts
 * import { defineProblem, solveInSteps } from "@grid/search";
 *
 * // Pay 6 in the fewest coins.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 *   key: (owed) => owed,
 * });
 * const search = solveInSteps(change);
 * let step = search.next();
 * while (!step.done) step = search.next();
 * console.log(step.value.status);
 * // → optimal
 * ```
 */
export function solveInSteps<State, Action>(
  problem: Problem<State, Action>,
  options: SolveOptions<NoInfer<State>, NoInfer<Action>> = {},
): Generator<undefined, Result<State, Action>, undefined> {
  return search(problem, options, true);
}

function* search<State, Action>(
  problem: Problem<State, Action>,
  options: SolveOptions<State, Action>,
  isInSteps: boolean,
): Generator<undefined, Result<State, Action>, undefined> {
  const watched = options.closest ? ClosestSpace.of(problem) : undefined;
  const space = watched ?? spaceOf(problem);
  const driver = new Driver<State, Action>(space.objective, options);
  if (isInSteps) driver.clock.cutIntoSteps(options.stepMs);
  if (watched) watched.memory = driver.memory;
  const strategy = options.strategy ?? (DEFAULT_STRATEGY as NonNullable<typeof options.strategy>);
  demandFit(strategy, space);
  driver.credit(strategy.name);
  driver.symptoms = space;
  // A search that is its own improver meets the same states on purpose.
  if (!space.has.key && strategy.improver?.name !== strategy.name)
    space.repeats = new RepeatWatch(space.initial, options.nodeLimit === undefined ? LONG_SEARCH : 0, driver);
  const start = options.startFrom && playStart(space, options.startFrom, options.repair);
  const takeStart = start && (() => driver.startWith(start));
  if (yield* supervise(problem, driver, () => strategy.search(space, driver), takeStart))
    driver.finishProof();
  const result = resultOf(driver);
  if (result.status === "infeasible") space.keys.lookAgain();
  // A plan that was given to `onImprove` lists its actions from the search's tables, whenever it is asked.
  if (options.onImprove === undefined) driver.memory.arena.recycle();
  return watched && !("actions" in result) ? { ...result, closest: watched.closest } : result;
}
