/** Deeper parts, such as the far end of a linked list, are known by their identity. */
const DEEPEST = 100;
const SLOT_BYTES = 8;
const OBJECT_BYTES = 64;
const BUFFER_BYTES = 200;

/** A value's content at one moment. */
export interface Snapshot {
  /** Equal for values that look alike. */
  readonly text: string;
  /** Names the parts that cannot be looked into, such as closures and objects with private fields. */
  readonly identities: string;
  /** About how much memory the other parts take, if none is shared. */
  readonly bytes: number;
}

const ids = new WeakMap<object, number>();
const opaqueClasses = new WeakMap<object, boolean>();
let nextId = 0;

export function identityOf(value: object): number {
  if (!ids.has(value)) ids.set(value, nextId++);
  return ids.get(value) as number;
}

function hidesState(prototype: object | null): boolean {
  if (prototype === null || prototype === Object.prototype) return false;
  if (!opaqueClasses.has(prototype)) {
    opaqueClasses.set(
      prototype,
      /#|WeakMap|_private|\[native code\]/.test(String(prototype.constructor)) ||
        hidesState(Object.getPrototypeOf(prototype)),
    );
  }
  return opaqueClasses.get(prototype) as boolean;
}

function bytesText({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  let text = "";
  for (let start = 0; start < byteLength; start += 4096) {
    text += String.fromCharCode.apply(null, bytes.subarray(start, start + 4096) as unknown as number[]);
  }
  return `<${byteLength}:${text}>`;
}

export function snapshot(root: unknown): Snapshot {
  const seen = new Map<object, number>();
  let identities = "";
  let bytes = 0;

  const write = (value: unknown, depth: number): string => {
    bytes += SLOT_BYTES + (typeof value === "string" ? value.length : 0);
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "number") return `${value}`;
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value !== "function" && (typeof value !== "object" || value === null)) return String(value);
    if (typeof value === "function" || depth > DEEPEST) {
      identities += `${identityOf(value)},`;
      return "?";
    }
    if (seen.has(value)) return `@${seen.get(value)}`;
    seen.set(value, seen.size);
    const isBinary = ArrayBuffer.isView(value) || value instanceof ArrayBuffer;
    bytes += isBinary ? BUFFER_BYTES + value.byteLength : OBJECT_BYTES;
    if (ArrayBuffer.isView(value)) return bytesText(value);
    if (value instanceof ArrayBuffer) return bytesText(new Uint8Array(value));
    if (Array.isArray(value) || value instanceof Map || value instanceof Set) {
      const parts: string[] = [];
      for (const part of value) parts.push(write(part, depth + 1));
      return `[${parts.join()}]`;
    }
    if (hidesState(Object.getPrototypeOf(value))) identities += `${identityOf(value)},`;
    const fields = Reflect.ownKeys(value).map(
      (name) => `${String(name)}:${write(Reflect.get(value, name), depth + 1)}`,
    );
    return `{${fields.sort().join()}}`;
  };

  const text = write(root, 0);
  return { text, identities, bytes };
}

const LONGEST_EXCERPT = 60;

/** A value as a message shows it. */
export function show(value: unknown): string {
  const listed = (_: string, part: unknown): unknown => {
    if (typeof part === "bigint" || (typeof part === "number" && !Number.isFinite(part))) return String(part);
    return ArrayBuffer.isView(part) || part instanceof Set || part instanceof Map
      ? Array.from(part as Iterable<unknown>)
      : part;
  };
  if (typeof value !== "object") return typeof value === "string" ? JSON.stringify(value) : String(value);
  try {
    return JSON.stringify(value, listed);
  } catch {
    return "(an object with a cycle)";
  }
}

/** Two texts, each cut down to the place where they first differ. */
export function contrast(a: string, b: string): [string, string] {
  let fork = 0;
  while (fork < a.length && a[fork] === b[fork]) fork++;
  const start = Math.max(a.length, b.length) <= LONGEST_EXCERPT ? 0 : Math.max(0, fork - LONGEST_EXCERPT / 2);
  const cut = (text: string): string =>
    `${start > 0 ? "…" : ""}${text.slice(start, start + LONGEST_EXCERPT)}${text.length > start + LONGEST_EXCERPT ? "…" : ""}`;
  return [cut(a), cut(b)];
}

/** Spells out the raw bytes in a snapshot. */
export function readable(text: string): string {
  let result = "";
  let at = 0;
  for (const match of text.matchAll(/<(\d+):/g)) {
    if (match.index < at) continue;
    const start = match.index + match[0].length;
    const end = start + Number(match[1]);
    result += `${text.slice(at, match.index)}bytes(${Array.from(text.slice(start, end), (byte) => byte.charCodeAt(0)).join()})`;
    at = end + 1;
  }
  return result + text.slice(at);
}
