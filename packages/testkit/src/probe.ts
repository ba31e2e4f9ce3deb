import type { Random } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { keyText } from "./key-text.ts";
import { isProblemError } from "./problem-error.ts";
import { contrast, readable, show, snapshot } from "./snapshot.ts";

const WALKS = 3;
const WALK_LENGTH = 12;

/** A method broke a promise that can be seen from a single call or move. */
export class Breach {
  readonly method: string;
  readonly message: string;
  readonly values: readonly [unknown, unknown];

  constructor(method: string, message: string, values: readonly [unknown, unknown]) {
    this.method = method;
    this.message = message;
    this.values = values;
  }
}

function inconstancy(method: string, first: unknown, second: unknown): Breach {
  const values = contrast(show(first), show(second));
  return new Breach(
    method,
    `it is not deterministic: for one state it gave ${values[0]}, and then ${values[1]}`,
    values,
  );
}

/** Calls a problem's methods as a suspicious engine would. Its numbers are costs to minimize. */
export class Probe<State, Action> {
  readonly problem: Problem<State, Action>;
  readonly sign: number;
  readonly maxDepth: number;
  /** The characters of all snapshots so far: a measure of work that does not depend on the clock. */
  work = 0;
  private readonly random: Random;
  /** A result of `apply` that nothing needs, with its parent and its twin, which must survive its reuse. */
  private spare: { readonly state: State; readonly relatives: readonly State[] } | undefined = undefined;
  /** What `actions` returned last. */
  private listed: readonly Action[] = [];

  constructor(problem: Problem<State, Action>, random: Random) {
    this.problem = problem;
    this.sign = problem.objective === "minimize" ? 1 : -1;
    this.maxDepth = problem.maxDepth ?? Infinity;
    this.random = random;
  }

  score(cost: number): number {
    return this.sign * cost + 0;
  }

  actions(state: State): Action[] {
    const earlier = this.listed;
    const before = snapshot(earlier).text;
    const actions = this.twice("actions", () => {
      const given = this.problem.actions(state);
      // The engine holds on to an array, and copies any other iterable.
      this.listed = Array.isArray(given) ? given : [...given];
      return [...this.listed];
    });
    const after = snapshot(earlier).text;
    if (after === before) return actions;
    const values = contrast(readable(before), readable(after));
    const message =
      `a call changed the list that an earlier call returned, from ${values[0]} to ${values[1]}, while a search ` +
      "may still be reading it. Return a new array, or one that never changes";
    throw new Breach("actions", message, values);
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

  /** A key as text that is equal exactly when the key is. */
  key(method: string, call: () => unknown): string {
    const pack = (key: unknown): string => {
      try {
        return keyText(key, method);
      } catch (error) {
        if (!isProblemError(error)) throw error;
        throw new Breach(method, error.message, ["a key", show(key)]);
      }
    };
    const first = call();
    const text = pack(first);
    const second = call();
    this.work += 2 * text.length;
    if (text === pack(second)) return text;
    throw inconstancy(method, first, second);
  }

  /** Makes a move three times: twice plainly, and once with a spare. `isShared` says that both gave one object. */
  apply(state: State, action: Action, movesLeft: number): { next: State; isShared: boolean } {
    const { problem } = this;
    const next = this.leaving([state], "it changed the state that it was given", () =>
      problem.apply(state, action),
    );
    const again = this.leaving([next], "a second call changed the result of the first", () =>
      problem.apply(state, action),
    );
    this.demandAlike("two calls gave different states", next, again, movesLeft);

    const { spare } = this;
    if (spare && spare.state !== state && spare.state !== next) {
      const harm =
        "writing to its spare changed a state that is still in use, so states share a writable part";
      const recycled = this.leaving([state, next, problem.initial, ...spare.relatives], harm, () =>
        problem.apply(state, action, spare.state),
      );
      this.demandAlike("it gave one state without a spare, and another with one", next, recycled, movesLeft);
      this.spare = undefined;
    }
    const isFresh = again !== state && again !== problem.initial && typeof again === "object";
    if (isFresh) this.spare = { state: again, relatives: [state, next] };
    return { next, isShared: next === again };
  }

  /** Whether two states look alike, or else behave alike along a few random walks. */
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

  private demandAlike(fault: string, a: State, b: State, movesLeft: number): void {
    if (this.areAlike(a, b, movesLeft)) return;
    const values = contrast(show(a), show(b));
    throw new Breach("apply", `${fault}: ${values[0]} and ${values[1]}`, values);
  }

  /** Runs a call of `apply`, which must leave some states as they were. */
  private leaving<Value>(states: readonly State[], fault: string, call: () => Value): Value {
    const before = states.map((state) => this.text(state));
    const value = call();
    const changed = states.findIndex((state, index) => this.text(state) !== before[index]);
    if (changed < 0) return value;
    const values = contrast(readable(before[changed]), readable(this.text(states[changed])));
    throw new Breach("apply", `${fault}: from ${values[0]} to ${values[1]}`, values);
  }

  private twice<Value>(method: string, call: () => Value): Value {
    const first = call();
    const firstText = this.text(first);
    const second = call();
    if (firstText === this.text(second)) return first;
    throw inconstancy(method, first, second);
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

  private text(value: unknown): string {
    const { text } = snapshot(value);
    this.work += text.length;
    return text;
  }
}
