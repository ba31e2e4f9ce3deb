import { badResult } from "../errors.ts";
import type { Dominance, Key, Problem } from "../problem.ts";
import type { Space } from "../strategy.ts";
import { checkProblem } from "./check-problem.ts";

const MAY_USE_THIS = /\b(?:this|super|eval)\b|\[native code\]/;
const MOST_ACTIONS = 2 ** 24;

/**
 * A method as a plain function, so that a hot loop never looks it up on the user's object. A bound
 * function would defeat inlining, so only a method that may use `this` is wrapped.
 */
function detach<Method extends ((...args: never[]) => unknown) | undefined>(
  owner: object,
  method: Method,
): Method {
  if (method === undefined || !MAY_USE_THIS.test(Function.prototype.toString.call(method))) return method;
  return method.bind(owner) as Method;
}

function listActions<Action>(actions: Iterable<Action>): Action[] {
  if (typeof actions?.[Symbol.iterator] !== "function")
    throw badResult("actions", "an array or iterable", actions);
  const list: Action[] = [];
  for (const action of actions) {
    if (list.push(action) > MOST_ACTIONS)
      throw badResult("actions", `at most ${MOST_ACTIONS} actions`, list.length);
  }
  return list;
}

export class ProblemSpace<State, Action> implements Space<State, Action> {
  readonly objective: "maximize" | "minimize";
  readonly initial: State;
  readonly maxDepth: number;
  readonly has: Space<State, Action>["has"];
  readonly costIsLength: boolean;
  readonly dominance: Dominance<State> | undefined;
  readonly stateBytes: number | undefined;
  private readonly sign: number;
  private readonly defaultStep: number;
  private readonly userActions: Problem<State, Action>["actions"];
  private readonly userApply: Problem<State, Action>["apply"];
  private readonly userStep: Problem<State, Action>["step"];
  private readonly userValue: Problem<State, Action>["value"];
  private readonly userIsGoal: Problem<State, Action>["isGoal"];
  private readonly userKey: Problem<State, Action>["key"];
  private readonly userBound: Problem<State, Action>["bound"];
  private readonly userUndoes: Problem<State, Action>["undoes"];

  constructor(problem: Problem<State, Action>) {
    checkProblem(problem);
    const { step, value, isGoal, key, bound, undoes } = problem;
    this.objective = problem.objective;
    this.initial = problem.initial;
    this.maxDepth = problem.maxDepth ?? Infinity;
    this.has = {
      step: !!step,
      value: !!value,
      isGoal: !!isGoal,
      key: !!key,
      bound: !!bound,
      undoes: !!undoes,
    };
    this.sign = problem.objective === "minimize" ? 1 : -1;
    this.defaultStep = value ? 0 : this.sign;
    this.costIsLength = this.sign === 1 && !step && !value;
    this.dominance = problem.dominance;
    this.stateBytes = problem.stateBytes;
    this.userActions = detach(problem, problem.actions);
    this.userApply = detach(problem, problem.apply);
    this.userStep = detach(problem, step);
    this.userValue = detach(problem, value);
    this.userIsGoal = detach(problem, isGoal);
    this.userKey = detach(problem, key);
    this.userBound = detach(problem, bound);
    this.userUndoes = detach(problem, undoes);
  }

  actions(state: State): readonly Action[] {
    const actions = this.userActions(state);
    return Array.isArray(actions) ? actions : listActions(actions);
  }

  apply(state: State, action: Action, spare?: State): State {
    const next = this.userApply(state, action, spare);
    if (next === undefined && state !== undefined) throw badResult("apply", "the next state", next);
    return next;
  }

  stepCost(state: State, action: Action, next: State): number {
    return this.userStep === undefined
      ? this.defaultStep
      : this.toCost("step", this.userStep(state, action, next));
  }

  endCost(state: State): number {
    return this.userValue === undefined ? 0 : this.toCost("value", this.userValue(state));
  }

  isGoal(state: State): boolean {
    return this.userIsGoal === undefined ? false : this.userIsGoal(state);
  }

  floor(state: State, movesLeft: number): number {
    if (this.userBound === undefined) return -Infinity;
    const bound = this.userBound(state, movesLeft);
    if (typeof bound !== "number" || Number.isNaN(bound)) throw badResult("bound", "a number", bound);
    return this.sign === 1 ? bound : 0 - bound;
  }

  key(state: State): Key {
    return (this.userKey as (state: State) => Key)(state);
  }

  undoes(action: Action, previous: Action): boolean {
    return this.userUndoes === undefined ? false : this.userUndoes(action, previous);
  }

  private toCost(method: string, score: number): number {
    if (typeof score === "number") {
      const cost = this.sign === 1 ? score : 0 - score;
      if (cost > -Infinity) return cost;
    }
    throw badResult(method, `a finite number, or ${this.sign * Infinity} for what is impossible`, score);
  }
}

/** Turns a cost into a score, or back. It never gives -0. */
export function flip(objective: "maximize" | "minimize", amount: number): number {
  return objective === "minimize" ? amount + 0 : 0 - amount;
}
