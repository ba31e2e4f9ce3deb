import { MisfitError, ProblemError } from "../errors.ts";
import { badOption } from "../messages.ts";
import type { Preparation, PreparationLimits, Problem } from "../problem.ts";
import { spaceOf } from "../run/problem-space.ts";
import type { Space } from "../strategy.ts";
import { marginOf, warnOfMisspellings } from "../toolkit.ts";
import { missingForDistances } from "./goal-distances.ts";
import { type Pattern, PatternDatabase } from "./pattern-database.ts";

const METHODS = ["actions", "apply", "step", "value", "isGoal", "key", "undoes"] as const;

/** Options of {@link withPatterns}. */
export interface PatternOptions {
  /** Sums the tables, which promises that the patterns' steps never total more than a move's. Default: `false`. */
  readonly additive?: boolean;
}

/** A `bound` made of patterns, which `checkProblem` can question. */
interface PatternBound<State> {
  /** Which promise of the patterns a move breaks, if any. */
  faultOfMove(state: State, next: State, step: number): string | undefined;
}

/** A plain object, which can be spread even where the problem is an instance of a class. */
function membersOf<State, Action>(problem: Problem<State, Action>): Problem<State, Action> {
  if (Object.getPrototypeOf(problem) === Object.prototype) return problem;
  const { objective, initial, maxDepth, dominance, backward, reversible, stateBytes } = problem;
  const methods = Object.fromEntries(METHODS.map((name) => [name, problem[name]?.bind(problem)]));
  const members = { objective, initial, maxDepth, dominance, backward, reversible, stateBytes, ...methods };
  return members as Problem<State, Action>;
}

/** The tables measure the way to the first problem's goals, so they would mislead a copy that has others. */
function demandSameGoals<State, Action>(space: Space<State, Action>, copy: Problem<State, Action>): void {
  const { goals = [] } = copy.backward ?? copy.reversible ?? space.backward ?? {};
  if (goals.every((goal) => space.isGoal(goal) && copy.isGoal?.(goal))) return;
  throw new ProblemError(
    "patterns",
    "this copy of a problem with patterns has other goals than its tables. Call withPatterns on the problem with the new goals",
  );
}

function* buildAll<State, Action>(
  databases: readonly PatternDatabase<State, Action>[],
  { memoryLimitBytes }: PreparationLimits,
): Generator<Preparation, void, undefined> {
  let [room, done] = [memoryLimitBytes, 0];
  for (const [index, database] of databases.entries()) {
    for (let part = database.advance(room); part !== undefined; part = database.advance(room)) {
      done = Math.max(done, (index + part) / databases.length);
      yield { task: "building pattern databases", done };
    }
    room = Math.max(0, room - database.bytes);
  }
}

function faultOfMove<State, Action>(
  databases: readonly PatternDatabase<State, Action>[],
  additive: boolean,
  [state, next, step]: readonly [State, State, number],
): string | undefined {
  const stray = databases.find((database) => database.lacksMove(state, next));
  if (stray) return `${stray.name} has no move between the blurs of this move's two states`;
  const falls = databases.map((database) => database.floor(state) - database.floor(next) || 0);
  const isOver = (fall: number): boolean => fall - step > marginOf(0, step);
  const steep = falls.findIndex(isOver);
  if (steep >= 0)
    return `this move costs ${step}, but the distance of ${databases[steep].name} falls by ${falls[steep]}`;
  const total = falls.reduce((sum, fall) => sum + fall, 0);
  return additive && isOver(total)
    ? `this move costs ${step}, but the distances of the additive patterns fall by ${total} together`
    : undefined;
}

/**
 * The same problem, with a `bound` from pattern databases, and a `prepare` that builds them once for all its copies
 * with the same moves and goals. It needs `reversible` or `backward`, `key`, `isGoal`, minimizing, and no negative
 * step. The bound is the largest of the tables and the problem's own.
 *
 * @example
 * ```ts
 * import { defineProblem, solveOrThrow, withPatterns } from "@grid/search";
 *
 * // Sort eight pancakes by flipping the top few.
 * const pancakes = defineProblem({
 *   objective: "minimize",
 *   initial: [0, 2, 4, 1, 6, 3, 7, 5],
 *   actions: () => [2, 3, 4, 5, 6, 7, 8],
 *   apply: (stack, count) => [...stack.slice(0, count).reverse(), ...stack.slice(count)],
 *   isGoal: (stack) => stack.every((size, place) => size === place),
 *   key: (stack) => stack,
 *   reversible: { goals: [[0, 1, 2, 3, 4, 5, 6, 7]] },
 * });
 * const guided = withPatterns(pancakes, [{ blur: (stack) => stack.map((size) => (size < 4 ? -1 : size)) }]);
 * console.log(solveOrThrow(guided).score, solveOrThrow({ ...guided, initial: [1, 0, 2, 3, 4, 5, 6, 7] }).score);
 * // → 8 1
 * ```
 */
export function withPatterns<State, Action>(
  problem: Problem<State, Action>,
  patterns: readonly Pattern<NoInfer<State>, NoInfer<Action>>[],
  options: PatternOptions = {},
): Problem<State, Action> {
  const space = spaceOf(problem);
  const missing = [...missingForDistances(space), ...(space.backward ? [] : ["reversible or backward"])];
  if (missing.length > 0) throw new MisfitError(`withPatterns needs ${missing.join(", and ")}`);
  if (!Array.isArray(patterns)) throw badOption("patterns", "an array of { blur }", patterns);
  const { additive = false } = options;
  const databases = patterns.map((pattern, index) => {
    const name = `patterns[${index}]`;
    if (typeof pattern?.blur !== "function") throw badOption(`${name}.blur`, "a function", pattern?.blur);
    warnOfMisspellings(pattern, "pattern's", { step: ["cost", "stepCost"] });
    return new PatternDatabase(pattern, name, space);
  });

  let leastEnding = -Infinity;
  const bound = (state: State, movesLeft: number): number => {
    let floor = 0;
    for (const database of databases)
      floor = additive ? floor + database.floor(state) : Math.max(floor, database.floor(state));
    return Math.max(floor === Infinity ? floor : floor + leastEnding, space.floor(state, movesLeft));
  };
  const questions: PatternBound<State> = { faultOfMove: (...move) => faultOfMove(databases, additive, move) };
  return {
    ...membersOf(problem),
    bound: Object.assign(bound, questions),
    *prepare(limits) {
      if (this?.isGoal) demandSameGoals(space, this);
      yield* problem.prepare?.(limits) ?? [];
      leastEnding = (space.backward?.goals ?? []).reduce(
        (least, goal) => Math.min(least, space.endCost(goal)),
        Infinity,
      );
      yield* buildAll(databases, limits);
    },
  };
}
