const SLOT = 8;
const OBJECT = 24;
const ARRAY = 48;
const TYPED_ARRAY = 200;
const COLLECTION = 160;
const COLLECTION_ENTRY = 40;
const DEEPEST = 6;

/** The size of an object that holds only small numbers, as most states do. Otherwise `undefined`. */
function flatBytes(state: unknown): number | undefined {
  if (typeof state !== "object" || state?.constructor !== Object) return undefined;
  let bytes = OBJECT;
  for (const name in state) {
    const value = (state as Record<string, unknown>)[name];
    if (typeof value !== "number" || (value | 0) !== value) return undefined;
    bytes += SLOT;
  }
  return bytes;
}

export interface Size {
  readonly bytes: number;
  /** Whether it holds an instance or a function, which may hide any amount more. */
  readonly isOpaque: boolean;
}

/** Roughly the heap that a state takes, without the parts that it shares with its parent. */
export function estimateSize(state: unknown, parent: unknown): Size {
  const bytes = flatBytes(state);
  return bytes === undefined ? unsharedSize(state, parent) : { bytes, isOpaque: false };
}

function isInstance(value: object): boolean {
  return !Array.isArray(value) && value.constructor !== Object && !(Symbol.toStringTag in value);
}

function unsharedSize(state: unknown, parent: unknown): Size {
  const seen = new Set<unknown>();
  let isOpaque = false;

  const measure = (value: unknown, depth: number): number => {
    if (typeof value === "number") return (value | 0) === value ? 0 : 2 * SLOT;
    if (typeof value === "bigint") return 2 * SLOT + value.toString(16).length / 2;
    if (seen.has(value)) return 0;
    seen.add(value);
    if (typeof value === "string") return 2 * SLOT + value.length;
    isOpaque ||= typeof value === "function";
    if (typeof value !== "object" || value === null) return 0;
    isOpaque ||= isInstance(value);
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return TYPED_ARRAY + value.byteLength;

    const isCollection = value instanceof Map || value instanceof Set;
    const parts: unknown[] = isCollection
      ? [...value.values()]
      : Array.isArray(value)
        ? value
        : Object.values(value);
    let bytes = isCollection ? COLLECTION : Array.isArray(value) ? ARRAY : OBJECT;
    bytes += parts.length * (isCollection ? COLLECTION_ENTRY : SLOT);
    if (depth < DEEPEST) for (const part of parts) bytes += measure(part, depth + 1);
    return bytes;
  };

  measure(parent, 0);
  isOpaque = false;
  return { bytes: measure(state, 0), isOpaque };
}
