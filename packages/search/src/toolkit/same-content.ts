import type { Space } from "../strategy.ts";

/** Compares by content. The order of properties, members and entries does not matter. */
class Comparison {
  /** Whether what is hidden counts as the same: in functions with one source, and in instances of one class. */
  private readonly ignoresHidden: boolean;
  private readonly begun = new Map<object, object>();

  constructor(ignoresHidden: boolean) {
    this.ignoresHidden = ignoresHidden;
  }

  isSame(a: unknown, b: unknown): boolean {
    if (a === b || Object.is(a, b)) return true;
    if (typeof a === "function") return this.ignoresHidden && typeof b === "function" && `${a}` === `${b}`;
    if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
    if (this.begun.get(a) === b) return true;
    const isList = (value: object): boolean => Array.isArray(value) || ArrayBuffer.isView(value);
    if (
      isList(a) !== isList(b) ||
      a instanceof Set !== b instanceof Set ||
      a instanceof Map !== b instanceof Map
    )
      return false;
    this.begun.set(a, b);
    const isEqual =
      a instanceof Set || a instanceof Map
        ? this.sameMembers([...a], [...(b as Iterable<unknown>)])
        : this.sameFields(a, b);
    this.begun.delete(a);
    return isEqual;
  }

  private sameMembers(a: unknown[], b: unknown[]): boolean {
    const takeMatch = (member: unknown): boolean => {
      const at = b.findIndex((other) => this.isSame(member, other));
      return at >= 0 && b.splice(at, 1).length > 0;
    };
    return a.length === b.length && a.every(takeMatch);
  }

  private sameFields(a: object, b: object): boolean {
    const fields = Object.entries(a);
    if (a instanceof Date && b instanceof Date && fields.length === 0) return a.getTime() === b.getTime();
    // An instance that shows no fields may hide any content.
    if (fields.length === 0 && !Array.isArray(a) && Object.getPrototypeOf(a) !== Object.prototype)
      return this.ignoresHidden && Object.getPrototypeOf(a) === Object.getPrototypeOf(b);
    return (
      fields.length === Object.keys(b).length &&
      fields.every(([name, value]) => name in b && this.isSame(value, (b as Record<string, unknown>)[name]))
    );
  }
}

/** The place of an action in a list: of that very value, or else of the first with the same content. Or -1. */
export function indexOfAction(actions: readonly unknown[], action: unknown): number {
  const index = actions.indexOf(action);
  if (index >= 0 || (typeof action !== "object" && !Number.isNaN(action))) return index;
  const comparison = new Comparison(false);
  return actions.findIndex((other) => comparison.isSame(other, action));
}

/**
 * The place of an action among those `listed` for a state, or -1. Each call of `actions` may make functions or
 * instances anew, whose content is hidden. Such an action is known by all that it shows, and by what the move does.
 */
export function indexOfMove<State, Action>(
  space: Space<State, Action>,
  state: State,
  listed: readonly Action[],
  action: unknown,
): number {
  const index = indexOfAction(listed, action);
  if (index >= 0) return index;
  const comparison = new Comparison(true);
  const effectOf = (move: Action): unknown[] => {
    const next = space.apply(state, move);
    return [next, space.stepCost(state, move, next), space.has.key && space.key(next)];
  };
  return listed.findIndex(
    (other) =>
      comparison.isSame(other, action) && comparison.isSame(effectOf(other), effectOf(action as Action)),
  );
}
