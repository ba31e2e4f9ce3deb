/** Compares by content. The order of properties, members and entries does not matter. */
function isSame(a: unknown, b: unknown, comparing: Map<object, object>): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (comparing.get(a) === b) return true;
  const isList = (value: object): boolean => Array.isArray(value) || ArrayBuffer.isView(value);
  if (
    isList(a) !== isList(b) ||
    a instanceof Set !== b instanceof Set ||
    a instanceof Map !== b instanceof Map
  )
    return false;
  comparing.set(a, b);
  const same = (x: unknown, y: unknown): boolean => isSame(x, y, comparing);
  const isEqual =
    a instanceof Set || a instanceof Map
      ? sameMembers([...a], [...(b as Iterable<unknown>)], same)
      : sameFields(a, b, same);
  comparing.delete(a);
  return isEqual;
}

function sameMembers(a: unknown[], b: unknown[], same: (x: unknown, y: unknown) => boolean): boolean {
  const takeMatch = (member: unknown): boolean => {
    const at = b.findIndex((other) => same(member, other));
    return at >= 0 && b.splice(at, 1).length > 0;
  };
  return a.length === b.length && a.every(takeMatch);
}

function sameFields(a: object, b: object, same: (x: unknown, y: unknown) => boolean): boolean {
  const fields = Object.entries(a);
  // An instance that shows no fields, such as a Date, may hide any content.
  if (fields.length === 0 && !Array.isArray(a) && Object.getPrototypeOf(a) !== Object.prototype)
    return a instanceof Date && b instanceof Date && a.getTime() === b.getTime();
  return (
    fields.length === Object.keys(b).length &&
    fields.every(([name, value]) => name in b && same(value, (b as Record<string, unknown>)[name]))
  );
}

/** The place of an action in a list: of that very value, or else of the first with the same content. Or -1. */
export function indexOfAction(actions: readonly unknown[], action: unknown): number {
  const index = actions.indexOf(action);
  if (index >= 0 || (typeof action !== "object" && !Number.isNaN(action))) return index;
  const comparing = new Map<object, object>();
  return actions.findIndex((other) => isSame(other, action, comparing));
}
