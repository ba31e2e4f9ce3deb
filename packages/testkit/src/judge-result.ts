import { type Plan, type Problem, type Result, scorePlan } from "@grid/search";
import { keyText } from "./key-text.ts";
import type { Score } from "./reference.ts";
import { clearlyDiffer, clearlyLess, sizeOf } from "./rounding.ts";
import { snapshot } from "./snapshot.ts";

/** What a search did wrong. */
export interface Fault<Action> {
  /** What was seen. */
  readonly symptom: string;
  /** How a strategy's author puts it right. */
  readonly remedy: string;
  readonly values: readonly [unknown, unknown];
  readonly actions?: readonly Action[];
}

export function planOf<Action>(result: Result<unknown, Action>): Action[] {
  return "actions" in result ? result.actions : [];
}

/** Actions are matched by their looks, since one that holds a closure equals no other. */
function firstUnlisted<State, Action>(
  problem: Problem<State, Action>,
  plan: readonly Action[],
): number | undefined {
  let state = problem.initial;
  for (const [index, action] of plan.entries()) {
    const { text } = snapshot(action);
    if (
      problem.isGoal?.(state) ||
      ![...problem.actions(state)].some((other) => snapshot(other).text === text)
    )
      return index;
    state = problem.apply(state, action);
  }
  return undefined;
}

function notAllowed<Action>(index: number, length: number): Fault<Action> {
  return {
    symptom: `move ${index + 1} of its plan is not allowed`,
    remedy:
      "Offer only moves that space.actions listed, none after a goal and none that costs Infinity. " +
      "If you give run.offer a function, what it reads must not change afterwards",
    values: [index, length],
  };
}

/** The fault in a plan, or else the size of its terms. */
function judgePlan<State, Action>(
  problem: Problem<State, Action>,
  { score, actions, state }: Plan<State, Action>,
): Fault<Action> | number {
  const { maxDepth = Infinity } = problem;
  const unlisted = firstUnlisted(problem, actions);
  if (unlisted !== undefined) return notAllowed(unlisted, actions.length);
  if (actions.length > maxDepth)
    return {
      symptom: `move ${maxDepth + 1} of its plan is not allowed, since maxDepth is ${maxDepth}`,
      remedy: "Do not expand a state that is space.maxDepth actions from the start",
      values: [maxDepth, actions.length],
    };
  const played = scorePlan(problem, actions, { allowsUnlisted: true });
  if (played.illegalAt !== undefined) return notAllowed(played.illegalAt, actions.length);
  const end = played.states[actions.length];
  if (problem.isGoal && !problem.isGoal(end))
    return {
      symptom: "its plan does not end at a goal",
      remedy: "Where space.has.isGoal, offer a plan only if space.isGoal(state)",
      values: [end, "a goal"],
    };
  const size = sizeOf([...played.steps, problem.value?.(end) ?? 0]);
  if (clearlyDiffer(score, played.score, size))
    return {
      symptom: `it says that its plan scores ${score}, but the plan scores ${played.score}`,
      remedy:
        "Offer the sum of space.stepCost over the plan, plus space.endCost of its last state, with no change of sign",
      values: [score, played.score],
    };
  const look = (last: State): string => (problem.key ? keyText(problem.key(last)) : snapshot(last).text);
  if (look(state) === look(end)) return size;
  return {
    symptom: "its plan does not lead to the state that it offered",
    remedy: "Give run.offer the state after the plan's last action",
    values: [state, end],
  };
}

function judgeClaim<State, Action>(
  problem: Problem<State, Action>,
  result: Result<State, Action>,
  best: Score,
): Fault<Action> | undefined {
  const sign = problem.objective === "minimize" ? 1 : -1;
  const claimed =
    result.status === "optimal"
      ? result.score
      : result.status === "infeasible"
        ? sign * Infinity
        : result.bound;
  if (claimed === undefined || !clearlyLess(sign * best.score, sign * claimed, best.size)) return undefined;
  const claim = result.status === "infeasible" ? "there is no plan" : `no plan beats ${claimed}`;
  const truth = Number.isFinite(best.score)
    ? `a plan scores ${best.score}`
    : "a cycle improves the score without end";
  const depthHint =
    (problem.maxDepth ?? Infinity) < Infinity
      ? ". This problem has a maxDepth: a plan may be exactly that long, and a state met again with more moves left must be searched again"
      : "";
  return {
    symptom: `it claims that ${claim}, but ${truth}`,
    remedy: `Return true only if nothing that it skipped could beat run.cutoff, and give run.prove only a cost that no such plan can go below${depthHint}`,
    values: [claimed, best.score],
  };
}

/** A result's plan must be legal and earn its score, and its proof or bound must allow for the `best` score. */
export function judgeResult<State, Action>(
  problem: Problem<State, Action>,
  result: Result<State, Action>,
  best: Score | undefined,
): Fault<Action> | undefined {
  const judged = "actions" in result ? judgePlan(problem, result) : 0;
  const fault =
    typeof judged === "number"
      ? best && judgeClaim(problem, result, { score: best.score, size: best.size + judged })
      : judged;
  return fault && { ...fault, actions: planOf(result) };
}
