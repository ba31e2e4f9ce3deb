import { keyText } from "./key-text.ts";
import { isProblemError } from "./problem-error.ts";
import { contrast, readable, show, snapshot } from "./snapshot.ts";

/** How far two states that look different are compared by their behaviour. */
export const WALKS = 3;
export const WALK_LENGTH = 12;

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

/** What a problem and a game have in common. */
interface Subject<State, Action> {
  readonly initial: State;
  apply(state: State, action: Action, spare?: State): State;
}

/** Calls the methods of a problem or a game as a suspicious engine would, and throws a {@link Breach} at a fault. */
export abstract class Caller<State, Action> {
  /** The characters of all snapshots so far: a measure of work that does not depend on the clock. */
  work = 0;
  private readonly subject: Subject<State, Action>;
  /** A result of `apply` that nothing needs, with its parent and its twin, which must survive its reuse. */
  private spare: { readonly state: State; readonly relatives: readonly State[] } | undefined = undefined;
  /** What each method that lists moves returned last. */
  private readonly listed = new Map<string, readonly Action[]>();

  constructor(subject: Subject<State, Action>) {
    this.subject = subject;
  }

  /** Whether two states look alike, or else behave alike along a few random walks. */
  abstract areAlike(a: State, b: State, movesLeft: number): boolean;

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
    const { subject } = this;
    const next = this.leaving([state], "it changed the state that it was given", () =>
      subject.apply(state, action),
    );
    const again = this.leaving([next], "a second call changed the result of the first", () =>
      subject.apply(state, action),
    );
    this.demandAlike("two calls gave different states", next, again, movesLeft);

    const { spare } = this;
    if (spare && spare.state !== state && spare.state !== next) {
      const harm =
        "writing to its spare changed a state that is still in use, so states share a writable part";
      const recycled = this.leaving([state, next, subject.initial, ...spare.relatives], harm, () =>
        subject.apply(state, action, spare.state),
      );
      this.demandAlike("it gave one state without a spare, and another with one", next, recycled, movesLeft);
      this.spare = undefined;
    }
    const isFresh = again !== state && again !== subject.initial && typeof again === "object";
    if (isFresh) this.spare = { state: again, relatives: [state, next] };
    return { next, isShared: next === again };
  }

  /** The moves that a method lists. */
  protected list(method: string, call: () => Iterable<Action>): Action[] {
    const earlier = this.listed.get(method) ?? [];
    const before = snapshot(earlier).text;
    const actions = this.twice(method, () => {
      const given = call();
      // The engine holds on to an array, and copies any other iterable.
      const listed = Array.isArray(given) ? given : [...given];
      this.listed.set(method, listed);
      return [...listed];
    });
    const after = snapshot(earlier).text;
    if (after === before) return actions;
    const values = contrast(readable(before), readable(after));
    const message =
      `a call changed the list that an earlier call returned, from ${values[0]} to ${values[1]}, while a search ` +
      "may still be reading it. Return a new array, or one that never changes";
    throw new Breach(method, message, values);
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

  protected twice<Value>(method: string, call: () => Value): Value {
    const first = call();
    const firstText = this.text(first);
    const second = call();
    if (firstText === this.text(second)) return first;
    throw inconstancy(method, first, second);
  }

  protected text(value: unknown): string {
    const { text } = snapshot(value);
    this.work += text.length;
    return text;
  }
}
