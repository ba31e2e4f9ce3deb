// A key is packed from the items of its collections and the listed properties of its objects. Any other own
// property is *hidden*: one named by a symbol, one that is not enumerable, or a named one of an array, set or map.

/** Deeper parts, such as the far end of a linked list, are not looked at. */
const DEEPEST = 64;
const REVEALED = "\uffffrevealed";

const symbolNumbers = new Map<symbol, number>();

function isContainer(value: unknown, depth: number): value is object {
  return typeof value === "object" && value !== null && depth < DEEPEST;
}

function tagOf(value: object): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** Functions are left out, since they are how libraries mark a value, or freeze it. */
function hiddenNamesOf(value: object): PropertyKey[] {
  if (tagOf(value) === "BitSet") return [];
  const names = Reflect.ownKeys(value);
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const isRecord = !isList && !["Set", "Map"].includes(tagOf(value));
  // A list's indexes come first, and then an array's length.
  const named = Array.isArray(value)
    ? names.slice(names.lastIndexOf("length") + 1)
    : names.slice(isList ? (value as Uint8Array).length : 0);
  const isListed = (name: PropertyKey): boolean =>
    isRecord && typeof name === "string" && Object.prototype.propertyIsEnumerable.call(value, name);
  return named.filter((name) => !isListed(name) && typeof Reflect.get(value, name) !== "function");
}

function partsOf(value: object): Iterable<unknown> {
  if (ArrayBuffer.isView(value)) return [];
  return Symbol.iterator in value ? (value as Iterable<unknown>) : Object.values(value);
}

/** Looks through values for hidden properties, and counts the parts that it passes. */
export class HiddenPropertyFinder {
  parts = 0;
  private readonly seen = new Set<object>();

  /** The name of one that a value holds, at any depth. */
  find(value: unknown, depth = 0): PropertyKey | undefined {
    this.parts += ArrayBuffer.isView(value) ? value.byteLength : 1;
    if (!isContainer(value, depth) || this.seen.has(value)) return undefined;
    this.seen.add(value);
    let [name] = hiddenNamesOf(value) as (PropertyKey | undefined)[];
    for (const part of partsOf(value)) name ??= this.find(part, depth + 1);
    return name;
  }
}

function nameAsData(name: PropertyKey): string | number {
  if (typeof name !== "symbol") return name;
  if (!symbolNumbers.has(name)) symbolNumbers.set(name, symbolNumbers.size);
  return symbolNumbers.get(name) as number;
}

function withPartsMapped(value: object, map: (part: unknown) => unknown): unknown {
  if (Array.isArray(value)) return Array.from(value, map);
  if (tagOf(value) === "Set") return new Set(Array.from(value as Set<unknown>, map));
  if (tagOf(value) === "Map")
    return new Map(Array.from(value as Map<unknown, unknown>, ([name, part]) => [map(name), map(part)]));
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== null && Object.getPrototypeOf(prototype) !== null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, map(part)]));
}

/** A value with its hidden properties in plain sight. One that has none keeps its content. */
export function revealed(value: unknown, ancestors: object[] = []): unknown {
  if (!isContainer(value, ancestors.length) || ancestors.includes(value)) return value;
  const reveal = (part: unknown): unknown => revealed(part, [...ancestors, value]);
  const shown = withPartsMapped(value, reveal);
  const hidden = hiddenNamesOf(value).map(
    (name) => [nameAsData(name), reveal(Reflect.get(value, name))] as const,
  );
  return hidden.length === 0 ? shown : [REVEALED, shown, new Map(hidden)];
}
