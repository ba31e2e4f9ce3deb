// Each returns a value from storage or a link with its type, or throws.

export function oneOf<Value>(choices: readonly Value[], found: unknown): Value {
  if (choices.includes(found as Value)) return found as Value;
  throw new RangeError(`expected one of ${choices.join(", ")}, found ${found}`);
}

export function wholeNumber(found: unknown): number {
  if (typeof found === "number" && Number.isSafeInteger(found) && found >= 0) return found;
  throw new RangeError(`expected a whole number, found ${found}`);
}

export function listOf<Item>(found: unknown, check: (item: unknown) => Item): Item[] {
  if (Array.isArray(found)) return found.map((item: unknown) => check(item));
  throw new TypeError(`expected a list, found ${found}`);
}
