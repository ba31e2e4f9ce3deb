import type { BitSet } from "../bit-set.ts";
import { ProblemError } from "../errors.ts";
import { badResult, describe } from "../messages.ts";
import { COMMON_SHAPES, type Prefix, roomyShapes, type Shapes } from "./shapes.ts";
import { sortMembers } from "./sort-members.ts";

// A key is a row of bits, from the lowest of its first word. Each value says where it ends, so unequal values never
// run together into equal words.
//
//   a whole number   [ 0 | 7 bits ]   or   [ 1 0 | 14 bits ]   or   [ 1 1 0 | 29 bits ]
//   anything else    [ 1 1 1 | kind: 5 bits ] [ size: a whole number ] [ content … ]
const CONSTANTS: readonly unknown[] = [false, true, null, undefined, Number.NaN];
const FLOAT = 5;
const STRING = 6;
const WIDE_STRING = 7;
const BIGINT = 8;
const ARRAY = 9;
const WHOLE_NUMBERS = 10;
const BOOLEANS = 11;
const BYTES = 12;
const TYPED_ARRAY = 13;
const OBJECT = 14;
const SPELT_OBJECT = 15;
const SET = 16;
const DENSE_SET = 17;
const MAP = 18;
const BIT_SET = 19;
const TAG = 20;
const TYPED_ARRAYS = "Int8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float16 Float32 Float64 BigInt64 BigUint64"
  .split(" ")
  .map((name) => `${name}Array`);
/** The shortest form of a whole number starts this far below 0. */
const NEGATIVES = 8;
/** Only a value nested this deep is watched for containing itself. */
const DEEP = 64;

const asFloat = new Float64Array(1);
const asWords = new Int32Array(asFloat.buffer);

/** Also true of one from another realm. */
function isPlainObject(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Spells plain data as 32-bit words, which are equal just when the content is. */
export class KeyWriter {
  /** Its first `length` words are the key. */
  words: Int32Array = new Int32Array(16);
  /** How many words the key has. */
  length = 0;
  /** The bits so far. The rest of the word that the next one goes into is 0. */
  private bits = 0;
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
    if (Number.isNaN(value)) throw badResult(this.method, "plain data", value);
    this.bits = 0;
    this.words[0] = 0;
    if (tag !== undefined) this.writeHeader(TAG, tag);
    this.write(value, 0);
    this.length = (this.bits + 31) >>> 5;
  }

  /** Adds `width` bits, at most 32. `value` has no others. */
  private put(value: number, width: number): void {
    const { bits } = this;
    const at = bits >>> 5;
    const words = at + 1 < this.words.length ? this.words : this.makeRoom(1);
    words[at] |= value << bits;
    words[at + 1] = (value >>> 1) >>> ~bits;
    this.bits = bits + width;
  }

  /** Gives the words, with room for this many after the one that is being filled. */
  private makeRoom(more: number): Int32Array {
    const needed = (this.bits >>> 5) + 1 + more;
    if (needed <= this.words.length) return this.words;
    const larger = new Int32Array(2 * needed);
    larger.set(this.words);
    this.words = larger;
    return larger;
  }

  /** Adds a value that lies `depth` deep in the key. */
  private write(value: unknown, depth: number): void {
    if (typeof value === "number") this.writeNumber(value);
    else if (typeof value === "object" && value !== null) {
      if (depth < DEEP) this.writeContainer(value, depth + 1);
      else this.writeDeep(value, depth + 1);
    } else if (typeof value === "string") this.writeText(STRING, value);
    else if (typeof value === "boolean") this.writeKind(value ? 1 : 0);
    else if (typeof value === "bigint") this.writeText(BIGINT, value.toString(16));
    else if (value === null || value === undefined) this.writeKind(CONSTANTS.indexOf(value));
    else throw this.refusal(describe(value));
  }

  private writeNumber(value: number): void {
    if ((value << 3) >> 3 !== value) this.writeFloat(value);
    else if ((value + NEGATIVES) >>> 7 === 0) this.put((value + NEGATIVES) << 1, 8);
    else if (value >>> 14 === 0) this.put((value << 2) | 0b01, 16);
    else this.put((value << 3) | 0b011, 32);
  }

  private writeFloat(value: number): void {
    this.writeKind(Number.isNaN(value) ? CONSTANTS.length - 1 : FLOAT);
    if (Number.isNaN(value)) return;
    asFloat[0] = value;
    this.put(asWords[0], 32);
    this.put(asWords[1], 32);
  }

  private writeKind(kind: number): void {
    this.put((kind << 3) | 0b111, 8);
  }

  private writeHeader(kind: number, size: number): void {
    if (size >>> 6 === 0) this.put(((size + NEGATIVES) << 9) | (kind << 3) | 0b111, 16);
    else {
      this.writeKind(kind);
      this.writeNumber(size);
    }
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
    if (Array.isArray(value)) this.writeArray(value, depth);
    else if (value.constructor === Object) this.writeObject(value as Record<string, unknown>, depth);
    else this.writeInstance(value, depth);
  }

  private writeInstance(value: object, depth: number): void {
    // The tag, unlike `instanceof`, also knows a value from another realm or another copy of this package.
    const tag = (value as { [Symbol.toStringTag]?: string })[Symbol.toStringTag];
    if (tag === "BitSet") this.writeWords(BIT_SET, (value as BitSet).words);
    else if (tag === "Uint8Array") this.writeBytes(value as Uint8Array);
    else if (tag === "Set") this.writeSet(value as Set<unknown>, depth);
    else if (tag === "Map") this.writeUnordered(MAP, value as Map<unknown, unknown>, depth);
    else if (tag !== undefined && TYPED_ARRAYS.includes(tag))
      this.writeTyped(tag, value as Int32Array, depth);
    else if (isPlainObject(value)) this.writeObject(value as Record<string, unknown>, depth);
    else throw this.refusal(`an instance of ${value.constructor?.name || "a class"}`);
  }

  private writeArray(list: readonly unknown[], depth: number): void {
    if (this.writeWholeNumbers(list) || this.writeBooleans(list)) return;
    this.writeHeader(ARRAY, list.length);
    for (let at = 0; at < list.length; at++) this.write(list[at], depth);
  }

  /** Each takes the bits that the largest needs, and one for its sign. It returns whether all are whole. */
  private writeWholeNumbers(list: readonly unknown[]): boolean {
    const size = list.length;
    let spread = 0;
    for (let at = 0; at < size; at++) {
      const value = list[at];
      if (typeof value !== "number" || (value | 0) !== value) return false;
      spread |= value ^ (value >> 31);
    }
    const width = 33 - Math.clz32(spread);
    const mask = -1 >>> -width;
    this.writeHeader(WHOLE_NUMBERS, size);
    let held = width - 1;
    let heldBits = 5;
    for (let at = 0; at < size; at++) {
      if (heldBits + width > 32) {
        this.put(held, heldBits);
        held = 0;
        heldBits = 0;
      }
      held |= ((list[at] as number) & mask) << heldBits;
      heldBits += width;
    }
    this.put(held, heldBits);
    return true;
  }

  /** It returns whether all are booleans. */
  private writeBooleans(list: readonly unknown[]): boolean {
    const size = list.length;
    for (let at = 0; at < size; at++) if (typeof list[at] !== "boolean") return false;
    this.writeHeader(BOOLEANS, size);
    for (let start = 0; start < size; start += 32) {
      const end = Math.min(size, start + 32);
      let held = 0;
      for (let at = start; at < end; at++) held |= Number(list[at] === true) << at;
      this.put(held, end - start);
    }
    return true;
  }

  private writeTyped(tag: string, list: Int32Array, depth: number): void {
    this.writeHeader(TYPED_ARRAY, TYPED_ARRAYS.indexOf(tag));
    this.writeArray(list as ArrayLike<unknown> as readonly unknown[], depth);
  }

  private writeWords(kind: number, words: readonly number[]): void {
    this.writeHeader(kind, words.length);
    for (let at = 0; at < words.length; at++) this.put(words[at], 32);
  }

  private writeBytes(bytes: Uint8Array): void {
    const size = bytes.length;
    let at = 0;
    this.writeHeader(BYTES, size);
    for (; at + 3 < size; at += 4)
      this.put(bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24), 32);
    for (; at < size; at++) this.put(bytes[at], 8);
  }

  /** A character takes a byte, unless one of them needs two. */
  private writeText(kind: number, text: string): void {
    const { bits } = this;
    const size = text.length;
    let spread = 0;
    this.writeHeader(kind, size);
    for (let start = 0; start < size; start += 4) {
      const end = Math.min(size, start + 4);
      let held = 0;
      for (let at = start; at < end; at++) {
        const unit = text.charCodeAt(at);
        held |= unit << (8 * at);
        spread |= unit;
      }
      this.put(held, 8 * (end - start));
    }
    if (spread <= 0xff) return;
    this.bits = bits;
    this.words[bits >>> 5] &= ~(-1 << bits);
    this.writeHeader(WIDE_STRING, size);
    for (let at = 0; at < size; at++) this.put(text.charCodeAt(at), 16);
  }

  private writeObject(object: Record<string, unknown>, depth: number): void {
    let prefix: Prefix | undefined = this.shapes.noNames;
    for (const name in object) prefix = prefix?.and(name);
    if (prefix === undefined || prefix.id < 0) this.writeByNames(object, prefix, depth);
    else {
      this.writeHeader(OBJECT, prefix.id);
      for (const name in object) {
        const value = object[name];
        // Most are numbers, and V8 does not inline a call that may recur.
        if (typeof value === "number") this.writeNumber(value);
        else this.write(value, depth);
      }
    }
  }

  /** For an object whose shape is new, or whose properties are not in their shape's order. */
  private writeByNames(object: Record<string, unknown>, prefix: Prefix | undefined, depth: number): void {
    const given: string[] = [];
    for (const name in object) given.push(name);
    const { id, names } = prefix?.shape ?? this.shapes.of(given);
    if (prefix !== undefined) prefix.shape = { id, names };
    if (prefix !== undefined && names.every((name, at) => name === given[at])) prefix.id = id;
    this.writeHeader(id >= 0 ? OBJECT : SPELT_OBJECT, id >= 0 ? id : names.length);
    for (const name of names) {
      if (id < 0) this.writeText(STRING, name);
      this.write(object[name], depth);
    }
  }

  /** Whole numbers that lie close to 0 need no sorting: each sets a bit. */
  private writeSet(set: ReadonlySet<unknown>, depth: number): void {
    const limit = 32 * (set.size + 2);
    const bitmap: number[] = [];
    for (const member of set) {
      if (typeof member !== "number" || member >>> 0 !== member || member >= limit) {
        this.writeUnordered(SET, set, depth);
        return;
      }
      while (bitmap.length <= member >>> 5) bitmap.push(0);
      bitmap[member >>> 5] |= 1 << member;
    }
    this.writeWords(DENSE_SET, bitmap);
  }

  /** Writes a set's members or a map's entries, each in words of its own, and sorts them. */
  private writeUnordered(
    kind: number,
    collection: Iterable<unknown> & { size: number },
    depth: number,
  ): void {
    this.writeHeader(kind, collection.size);
    const starts = [this.endWord()];
    for (const member of collection) {
      this.write(member, depth);
      starts.push(this.endWord());
    }
    const end = this.bits >>> 5;
    sortMembers(this.makeRoom(end - starts[0]), starts);
    this.words[end] = 0;
  }

  /** Fills up the last word, and returns the place of the next. */
  private endWord(): number {
    this.put(0, -this.bits & 31);
    return this.bits >>> 5;
  }

  private refusal(found: string): ProblemError {
    const expected = "plain data (numbers, strings, booleans, arrays, plain objects, Set, Map, BitSet)";
    return new ProblemError(
      this.method,
      `${this.method}() must return ${expected}, but what it returned holds ${found}`,
    );
  }
}
