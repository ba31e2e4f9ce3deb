import { badResult } from "../messages.ts";
import type { Backward, Dominance, Problem } from "../problem.ts";
import type { Space } from "../strategy.ts";
import { KeyCheck } from "../toolkit/key-check.ts";
import { listOf } from "../toolkit/list-of.ts";
import { RawKeyed } from "../toolkit/raw-key.ts";
import { backwardByUndoing } from "../toolkit/reversal.ts";
import { checkProblem, goalsOfReversible, warnOfMisspeltMembers } from "./check-problem.ts";
import type { Symptoms } from "./hints.ts";
import type { RepeatWatch } from "./repeat-watch.ts";

/** Any answer counts as its truth, but for a promise, which is always true. */
function truthOf(method: string, answer: unknown): boolean {
  if (typeof (answer as PromiseLike<unknown> | undefined)?.then === "function")
    throw badResult(method, "true or false", answer);
  return Boolean(answer);
}

function checkedDominance<State>(rule: Dominance<State>): Dominance<State> {
  const groups = new KeyCheck("dominance.group");
  return {
    group: (state) => groups.whole(rule.group(state)),
    dominates(a, b) {
      const answer = rule.dominates(a, b);
      return answer === true || (answer !== false && truthOf("dominance.dominates", answer));
    },
  };
}

/** A move that is misread would go missing, and a plan that needs it would be "proven" not to exist. */
function checkedBackward<State, Action>(backward: Backward<State, Action>): Backward<State, Action> {
  return {
    goals: backward.goals,
    predecessors(state) {
      const moves = backward.predecessors(state);
      const list = Array.isArray(moves) ? moves : listOf("backward.predecessors", moves);
      for (const move of list) {
        if (typeof move !== "object" || move === null || !("state" in move && "action" in move))
          throw badResult("backward.predecessors", "each move as { state, action }", move);
      }
      return list;
    },
  };
}

function isMember(name: string): boolean {
  // A switch, since looking each name up in a set would cost a tiny search a thirtieth of its time.
  switch (name) {
    case "objective":
    case "initial":
    case "actions":
    case "apply":
    case "isGoal":
    case "key":
    case "bound":
    case "step":
    case "value":
    case "maxDepth":
    case "stateBytes":
    case "dominance":
    case "backward":
    case "reversible":
    case "undoes":
      return true;
    default:
      return false;
  }
}

function inOneShape<State, Action>(problem: Problem<State, Action>): Problem<State, Action> {
  const { objective, initial, maxDepth, stateBytes, dominance, backward, reversible } = problem;
  const { actions, apply, step, value, isGoal, key, bound, undoes } = problem;
  return {
    objective,
    initial,
    maxDepth,
    stateBytes,
    dominance,
    backward,
    reversible,
    actions,
    apply,
    step,
    value,
    isGoal,
    key,
    bound,
    undoes,
  };
}

/**
 * What a problem's methods are called on. V8 finds a method slowly once it has seen objects of many shapes,
 * which costs IDA* a fifth. So a plain object with nothing else for `this` to reach is copied into one shape.
 */
function receiverOf<State, Action>(problem: Problem<State, Action>): Problem<State, Action> {
  if (Object.getPrototypeOf(problem) !== Object.prototype) return problem;
  for (const name in problem) if (!isMember(name)) return problem;
  return inOneShape(problem);
}

export class ProblemSpace<State, Action> extends RawKeyed<State> implements Space<State, Action>, Symptoms {
  readonly objective: "maximize" | "minimize";
  readonly initial: State;
  readonly maxDepth: number;
  readonly has: Space<State, Action>["has"];
  readonly costIsLength: boolean;
  readonly dominance: Dominance<State> | undefined;
  readonly stateBytes: number | undefined;
  readonly backward: Backward<State, Action> | undefined;
  readonly isReversible: boolean;
  repeats: RepeatWatch | undefined = undefined;
  hasForbiddenEnding = false;
  hasDeadEnd = false;
  readonly keys = new KeyCheck();
  /** Whether the problem has more than its members, one of which may then be misspelt. */
  readonly hasOtherNames: boolean;
  private hasNegativeCost = false;
  private hasAnyKey = false;
  private readonly problem: Problem<State, Action>;
  private readonly sign: number;
  private readonly defaultStep: number;

  constructor(given: Problem<State, Action>) {
    super();
    const problem = receiverOf(given);
    const { step, value, isGoal, key, bound, undoes } = problem;
    this.problem = problem;
    this.hasOtherNames = problem === given;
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
    this.dominance = problem.dominance && checkedDominance(problem.dominance);
    this.stateBytes = problem.stateBytes;
    const goals = problem.backward ? undefined : goalsOfReversible(problem);
    this.isReversible = goals !== undefined;
    this.backward = goals
      ? backwardByUndoing(this, goals)
      : problem.backward && checkedBackward(problem.backward);
  }

  get couldBoundByZero(): boolean {
    const { has } = this;
    return this.sign === 1 && has.isGoal && !has.bound && !this.costIsLength && !this.hasNegativeCost;
  }

  actions(state: State): readonly Action[] {
    this.repeats?.see(state);
    const actions = this.problem.actions(state);
    const list = Array.isArray(actions) ? actions : listOf("actions", actions);
    if (list.length === 0) this.hasDeadEnd = true;
    return list;
  }

  apply(state: State, action: Action, spare?: State): State {
    const next = this.problem.apply(state, action, spare);
    if (next !== spare || next === undefined) this.checkNew(state, next);
    return next;
  }

  stepCost(state: State, action: Action, next: State): number {
    const { problem } = this;
    return problem.step === undefined
      ? this.defaultStep
      : this.toCost("step", problem.step(state, action, next));
  }

  endCost(state: State): number {
    const { problem } = this;
    const cost = problem.value === undefined ? 0 : this.toCost("value", problem.value(state));
    if (cost === Infinity) this.hasForbiddenEnding = true;
    return cost;
  }

  isGoal(state: State): boolean {
    const answer = this.problem.isGoal?.(state) ?? false;
    return answer !== false && (answer === true || truthOf("isGoal", answer));
  }

  floor(state: State, movesLeft: number): number {
    const { problem } = this;
    if (problem.bound === undefined) return -Infinity;
    const bound = problem.bound(state, movesLeft);
    if (typeof bound !== "number" || Number.isNaN(bound)) throw badResult("bound", "a number", bound);
    return this.sign === 1 ? bound : 0 - bound;
  }

  undoes(action: Action, previous: Action): boolean {
    const answer = this.problem.undoes?.(action, previous) ?? false;
    return answer !== false && (answer === true || truthOf("undoes", answer));
  }

  private checkNew(state: State, next: State): void {
    if ((next === undefined && state !== undefined) || next instanceof Promise)
      throw badResult("apply", "the next state", next);
    this.repeats?.seeMade(next);
  }

  rawKey(state: State): unknown {
    const key: unknown = this.problem.key?.(state);
    if (!this.hasAnyKey) this.checkFirstKey(key, state);
    return this.keys.whole(key);
  }

  /** `undefined` is a key, but a method that gives nothing else has lost its `return`, and would prove anything. */
  private checkFirstKey(key: unknown, state: State): void {
    this.hasAnyKey = key !== undefined;
    if (key === undefined && state !== this.initial)
      throw badResult("key", "plain data that tells states apart", key);
  }

  private toCost(method: string, score: number): number {
    if (typeof score === "number") {
      const cost = this.sign === 1 ? score : 0 - score;
      if (cost >= 0) return cost;
      this.hasNegativeCost = true;
      if (cost > -Infinity) return cost;
    }
    throw badResult(method, `a finite number, or ${this.sign * Infinity} for what is impossible`, score);
  }
}

/** The engine's view of a problem. It throws if the problem lacks a member, or has one of the wrong type. */
export function spaceOf<State, Action>(problem: Problem<State, Action>): ProblemSpace<State, Action> {
  checkProblem(problem);
  const space = new ProblemSpace(problem);
  if (space.hasOtherNames) warnOfMisspeltMembers(problem);
  return space;
}
