import type { Random } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { Breach, Caller, WALK_LENGTH, WALKS } from "./caller.ts";
import { show } from "./snapshot.ts";

/** Calls a problem's methods as a suspicious engine would. Its numbers are costs to minimize. */
export class Probe<State, Action> extends Caller<State, Action> {
  readonly problem: Problem<State, Action>;
  readonly sign: number;
  readonly maxDepth: number;
  private readonly random: Random;

  constructor(problem: Problem<State, Action>, random: Random) {
    super(problem);
    this.problem = problem;
    this.sign = problem.objective === "minimize" ? 1 : -1;
    this.maxDepth = problem.maxDepth ?? Infinity;
    this.random = random;
  }

  score(cost: number): number {
    return this.sign * cost + 0;
  }

  actions(state: State): Action[] {
    return this.list("actions", () => this.problem.actions(state));
  }

  /** Any answer counts as its truth, but for a promise, which is always true. */
  truth(method: string, answer: unknown): boolean {
    if (typeof (answer as PromiseLike<unknown> | undefined)?.then !== "function") return Boolean(answer);
    const message = "it returned a promise, where true or false is due. It must not be async";
    throw new Breach(method, message, ["true or false", "a promise"]);
  }

  isGoal(state: State): boolean {
    return (
      this.problem.isGoal !== undefined &&
      this.twice("isGoal", () => this.truth("isGoal", this.problem.isGoal?.(state)))
    );
  }

  ending(state: State): number {
    return this.problem.value ? this.cost("value", () => this.problem.value?.(state)) : 0;
  }

  step(state: State, action: Action, next: State): number {
    if (!this.problem.step) return this.problem.value ? 0 : this.sign;
    return this.cost("step", () => this.problem.step?.(state, action, next));
  }

  floor(state: State, movesLeft: number): number {
    return this.cost("bound", () => this.problem.bound?.(state, movesLeft));
  }

  areAlike(a: State, b: State, movesLeft: number): boolean {
    if (a === b || this.text(a) === this.text(b)) return true;
    const { problem } = this;
    for (let walk = 0; walk < WALKS; walk++) {
      let pair = [a, b];
      for (let made = 0; made < WALK_LENGTH; made++) {
        const left = movesLeft - made;
        const isGoal = pair.map((state) => Boolean(problem.isGoal?.(state)));
        const moves = pair.map((state, side) =>
          isGoal[side] || left === 0 ? [] : [...problem.actions(state)],
        );
        const looks = pair.map((state, side) => {
          const value = isGoal[side] || !problem.isGoal ? problem.value?.(state) : undefined;
          return this.text([
            isGoal[side],
            moves[side],
            value,
            problem.key && this.key("key", () => problem.key?.(state)),
            problem.bound?.(state, left),
          ]);
        });
        if (looks[0] !== looks[1]) return false;
        if (moves[0].length === 0) break;
        const index = this.random.integer(0, moves[0].length - 1);
        const nexts = pair.map((state, side) => problem.apply(state, moves[side][index]));
        const steps = pair.map((state, side) => problem.step?.(state, moves[side][index], nexts[side]));
        if (!Object.is(steps[0], steps[1])) return false;
        pair = nexts;
      }
    }
    return true;
  }

  private cost(method: string, call: () => number | undefined): number {
    const score = this.twice(method, call);
    const isAllowed =
      typeof score === "number" &&
      !Number.isNaN(score) &&
      (method === "bound" || this.sign * score > -Infinity);
    if (isAllowed) return this.sign * score;
    const expected = method === "bound" ? "a number" : `a finite number or ${this.sign * Infinity}`;
    throw new Breach(method, `it returned ${show(score)}, where ${expected} is due`, [expected, show(score)]);
  }
}
