import type { BitSet } from "../bit-set.ts";
import { ProblemError } from "../errors.ts";
import { badResult, describe } from "../messages.ts";
import { COMMON_SHAPES, type Prefix, roomyShapes, type Shapes } from "./shapes.ts";

// Each value says where it ends, so unequal values never run together into equal words.
//
//   a whole number of 31 bits   [ the number | 0 ]
//   anything else               [ size: 27 bits | kind: 4 bits | 1 ] [ content … ]
const CONSTANT = 0;
const FLOAT = 1;
const STRING = 2;
const BIGINT = 3;
const BYTES = 4;
const ARRAY = 5;
const TYPED_ARRAY = 6;
const OBJECT = 7;
const SPELT_OBJECT = 8;
const SET = 9;
const MAP = 10;
const BIT_SET = 11;
const TAG = 12;
const CONSTANTS: readonly unknown[] = [false, true, null, undefined, Number.NaN];
const TYPED_ARRAYS = "Int8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float16 Float32 Float64 BigInt64 BigUint64"
  .split(" ")
  .map((name) => `${name}Array`);
/** Only a value nested this deep is watched for containing itself. */
const DEEP = 64;

const asFloat = new Float64Array(1);
const asWords = new Int32Array(asFloat.buffer);

function headerOf(kind: number, size: number): number {
  return (size << 5) | (kind << 1) | 1;
}

function isSmall(value: unknown): value is number {
  return typeof value === "number" && (value << 1) >> 1 === value;
}

/** Also true of one from another realm. */
function isPlainObject(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function compareWords(a: Int32Array, b: Int32Array): number {
  const fork = a.length === b.length ? a.findIndex((word, at) => word !== b[at]) : -1;
  return fork < 0 ? a.length - b.length : a[fork] - b[fork];
}

/** Spells plain data as 32-bit words, which are equal just when the content is. */
export class KeyWriter {
  /** Its first `length` words are the key. */
  words: Int32Array = new Int32Array(16);
  /** How many words the key has. */
  length = 0;
  private readonly method: string;
  private shapes: Shapes = COMMON_SHAPES;
  private ancestors: Set<object> | undefined = undefined;

  /** An error names `method` as the source of a value that is not plain data. */
  constructor(method = "key") {
    this.method = method;
  }

  /**
   * Parts it from all other keys, or puts it with `other`. Only keys of one family can be compared, or share a table.
   * A family of its own keeps a key short, however many shapes of objects the process has seen. Call it first.
   */
  inFamily(other?: KeyWriter): this {
    this.shapes = other?.shapes ?? roomyShapes();
    return this;
  }

  /** Makes the words those of a value, after a tag if there is one. */
  protected spell(value: unknown, tag: number | undefined): void {
    const start = tag === undefined ? 0 : 1;
    if (tag !== undefined) this.words[0] = headerOf(TAG, tag);
    this.length = start;
    if (isSmall(value)) this.words[this.length++] = value << 1;
    else if (typeof value === "object" && value !== null) this.writeContainer(value, 1);
    else if (Number.isNaN(value)) throw badResult(this.method, "plain data", value);
    else this.writeOther(value, 0);
  }

  /** Adds a value that lies `depth` deep in the key. */
  private write(value: unknown, depth: number): void {
    if (isSmall(value)) this.push(value << 1);
    else this.writeOther(value, depth);
  }

  private push(word: number): void {
    const { length } = this;
    if (length === this.words.length) this.makeRoom(1);
    this.words[length] = word;
    this.length = length + 1;
  }

  private makeRoom(words: number): void {
    if (this.length + words <= this.words.length) return;
    const larger = new Int32Array(2 * (this.length + words));
    larger.set(this.words);
    this.words = larger;
  }

  private writeOther(value: unknown, depth: number): void {
    if (typeof value === "object" && value !== null) {
      if (depth < DEEP) this.writeContainer(value, depth + 1);
      else this.writeDeep(value, depth + 1);
    } else if (typeof value === "string") this.writeText(STRING, value);
    else if (typeof value === "boolean") this.push(headerOf(CONSTANT, value ? 1 : 0));
    else if (typeof value === "bigint") this.writeText(BIGINT, value.toString(16));
    else if (typeof value === "number" && !Number.isNaN(value)) {
      this.push(headerOf(FLOAT, 0));
      asFloat[0] = value;
      this.push(asWords[0]);
      this.push(asWords[1]);
    } else if (CONSTANTS.includes(value))
      this.push(
        headerOf(
          CONSTANT,
          CONSTANTS.findIndex((one) => Object.is(one, value)),
        ),
      );
    else throw this.refusal(describe(value));
  }

  private writeDeep(value: object, depth: number): void {
    this.ancestors ??= new Set();
    if (this.ancestors.has(value)) throw this.refusal("a value that contains itself");
    this.ancestors.add(value);
    try {
      this.writeContainer(value, depth);
    } finally {
      this.ancestors.delete(value);
    }
  }

  private writeContainer(value: object, depth: number): void {
    if (Array.isArray(value)) this.writeList(headerOf(ARRAY, value.length), value, depth);
    else if (value.constructor === Object) this.writeObject(value as Record<string, unknown>, depth);
    else this.writeInstance(value, depth);
  }

  private writeInstance(value: object, depth: number): void {
    // The tag, unlike `instanceof`, also knows a value from another realm or another copy of this package.
    const tag = (value as { [Symbol.toStringTag]?: string })[Symbol.toStringTag];
    if (tag === "BitSet") this.writeBits((value as BitSet).words);
    else if (tag === "Uint8Array") this.writeBytes(value as Uint8Array);
    else if (tag === "Set") this.writeUnordered(SET, value as Set<unknown>, depth);
    else if (tag === "Map") this.writeUnordered(MAP, value as Map<unknown, unknown>, depth);
    else if (tag !== undefined && TYPED_ARRAYS.includes(tag))
      this.writeTyped(tag, value as Int32Array, depth);
    else if (isPlainObject(value)) this.writeObject(value as Record<string, unknown>, depth);
    else throw this.refusal(`an instance of ${value.constructor?.name || "a class"}`);
  }

  private writeList(header: number, list: readonly unknown[], depth: number): void {
    this.makeRoom(1 + list.length);
    const { words, length } = this;
    let at = 0;
    words[length] = header;
    // Most lists hold small numbers alone, and those need no call.
    for (; at < list.length; at++) {
      const value = list[at];
      if (!isSmall(value)) break;
      words[length + 1 + at] = value << 1;
    }
    this.length = length + 1 + at;
    for (; at < list.length; at++) this.write(list[at], depth);
  }

  private writeTyped(tag: string, list: Int32Array, depth: number): void {
    this.push(headerOf(TYPED_ARRAY, list.length));
    this.push(TYPED_ARRAYS.indexOf(tag));
    for (let at = 0; at < list.length; at++) this.write(list[at], depth);
  }

  private writeBits(words: readonly number[]): void {
    this.push(headerOf(BIT_SET, words.length));
    for (let at = 0; at < words.length; at++) this.push(words[at]);
  }

  private writeText(kind: number, text: string): void {
    const size = text.length;
    this.makeRoom(2 + (size >> 1));
    const { words } = this;
    let at = this.length;
    let unit = 0;
    words[at++] = headerOf(kind, size);
    for (; unit + 1 < size; unit += 2)
      words[at++] = text.charCodeAt(unit) | (text.charCodeAt(unit + 1) << 16);
    if (unit < size) words[at++] = text.charCodeAt(unit);
    this.length = at;
  }

  private writeBytes(bytes: Uint8Array): void {
    const size = bytes.length;
    this.makeRoom(2 + (size >> 2));
    const { words } = this;
    let at = this.length;
    let byte = 0;
    words[at++] = headerOf(BYTES, size);
    for (; byte + 3 < size; byte += 4)
      words[at++] = bytes[byte] | (bytes[byte + 1] << 8) | (bytes[byte + 2] << 16) | (bytes[byte + 3] << 24);
    if (byte < size)
      words[at++] =
        bytes[byte] |
        (byte + 1 < size ? bytes[byte + 1] << 8 : 0) |
        (byte + 2 < size ? bytes[byte + 2] << 16 : 0);
    this.length = at;
  }

  private writeObject(object: Record<string, unknown>, depth: number): void {
    const { words, length } = this;
    let prefix: Prefix | undefined = this.shapes.noNames;
    // While it learns the shape, it writes the values as if all were small numbers, which they often are.
    let end = length + 1;
    let isFlat = true;
    for (const name in object) {
      const value = object[name];
      prefix = prefix?.and(name);
      if (isFlat && isSmall(value) && end < words.length) words[end++] = value << 1;
      else isFlat = false;
    }
    if (prefix === undefined || prefix.id < 0) this.writeByNames(object, prefix, depth);
    else {
      this.push(headerOf(OBJECT, prefix.id));
      if (isFlat) this.length = end;
      else for (const name in object) this.write(object[name], depth);
    }
  }

  /** For an object whose shape is new, or whose properties are not in their shape's order. */
  private writeByNames(object: Record<string, unknown>, prefix: Prefix | undefined, depth: number): void {
    const given: string[] = [];
    for (const name in object) given.push(name);
    const { id, names } = prefix?.shape ?? this.shapes.of(given);
    if (prefix !== undefined) prefix.shape = { id, names };
    if (prefix !== undefined && names.every((name, at) => name === given[at])) prefix.id = id;
    this.push(id >= 0 ? headerOf(OBJECT, id) : headerOf(SPELT_OBJECT, names.length));
    for (const name of names) {
      if (id < 0) this.writeText(STRING, name);
      this.write(object[name], depth);
    }
  }

  /** Writes a set's members or a map's entries, sorted by their words. */
  private writeUnordered(
    kind: number,
    collection: Iterable<unknown> & { size: number },
    depth: number,
  ): void {
    this.push(headerOf(kind, collection.size));
    const start = this.length;
    const ends: number[] = [];
    for (const member of collection) {
      this.write(member, depth);
      ends.push(this.length);
    }
    if (this.length - start === ends.length) return void this.words.subarray(start, this.length).sort();
    const written = this.words.slice(start, this.length);
    const members = ends.map((end, at) =>
      written.subarray((at === 0 ? start : ends[at - 1]) - start, end - start),
    );
    this.length = start;
    for (const member of members.sort(compareWords))
      for (let at = 0; at < member.length; at++) this.push(member[at]);
  }

  private refusal(found: string): ProblemError {
    const expected = "plain data (numbers, strings, booleans, arrays, plain objects, Set, Map, BitSet)";
    return new ProblemError(
      this.method,
      `${this.method}() must return ${expected}, but what it returned holds ${found}`,
    );
  }
}
