import { describe } from "./messages.ts";

/** Far more than a search could use, and little enough that a stray number cannot fill the memory. */
const MOST_ITEMS = 2 ** 24;

function checkItem(item: number): void {
  if ((item & (MOST_ITEMS - 1)) !== item)
    throw new RangeError(
      `a BitSet holds whole numbers from 0 to ${MOST_ITEMS - 1}, but was given ${describe(item)}`,
    );
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A generator would be several times as slow, and a bound often walks a whole set. */
class Items implements IterableIterator<number> {
  private readonly words: readonly number[];
  private at = -1;
  private unseen = 0;

  constructor(words: readonly number[]) {
    this.words = words;
  }

  next(): IteratorResult<number> {
    while (this.unseen === 0 && this.at + 1 < this.words.length) this.unseen = this.words[++this.at];
    const { unseen } = this;
    this.unseen = unseen & ((unseen - 1) | 0);
    // One object literal, so that V8 need not allocate it.
    const value = unseen === 0 ? undefined : 32 * this.at + 31 - Math.clz32(unseen ^ this.unseen);
    return { done: unseen === 0, value } as IteratorResult<number>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/**
 * An immutable set of whole numbers from 0 to 2²⁴ − 1. It is quick to copy, and can be a key or part of one.
 *
 * @example
 * ```ts
 * import { BitSet } from "@grid/search";
 *
 * const left = BitSet.of([3, 40, 99]).without(40).with(7);
 * console.log([...left].join(), left.has(40), left.isSubsetOf([3, 7, 8, 99]));
 * // → 3,7,99 false true
 * ```
 */
export class BitSet implements Iterable<number> {
  /** Item `n` is bit `n % 32` of word `n / 32`. The last word is never 0, so equal sets have equal words. */
  readonly words: readonly number[];

  private constructor(words: number[]) {
    while (words.length > 0 && words[words.length - 1] === 0) words.pop();
    this.words = words;
  }

  /** The set of these items. Default: the empty set. */
  static of(items: Iterable<number> = []): BitSet {
    if (items instanceof BitSet) return items;
    if (typeof items?.[Symbol.iterator] !== "function")
      throw new TypeError(
        `BitSet.of takes a list, as in BitSet.of([1, 2]), but was given ${describe(items)}`,
      );
    const words: number[] = [];
    for (const item of items) {
      checkItem(item);
      while (words.length <= item >>> 5) words.push(0);
      words[item >>> 5] |= 1 << item;
    }
    return new BitSet(words);
  }

  /** How many items it holds. */
  get size(): number {
    let size = 0;
    for (let at = 0; at < this.words.length; at++) size += countBits(this.words[at]);
    return size;
  }

  /** Tells it apart even between copies of this package. */
  get [Symbol.toStringTag](): string {
    return "BitSet";
  }

  /** Whether it holds an item. */
  has(item: number): boolean {
    const at = item >>> 5;
    return (item | 0) === item && at < this.words.length && (this.words[at] & (1 << item)) !== 0;
  }

  /** The set with an item added. */
  with(item: number): BitSet {
    checkItem(item);
    const words = this.words.slice();
    while (words.length <= item >>> 5) words.push(0);
    words[item >>> 5] |= 1 << item;
    return new BitSet(words);
  }

  /** The set with an item removed. */
  without(item: number): BitSet {
    if (!this.has(item)) return this;
    const words = this.words.slice();
    words[item >>> 5] &= ~(1 << item);
    return new BitSet(words);
  }

  /** The items that are in either set. */
  union(other: Iterable<number>): BitSet {
    return this.combine(other, (a, b) => a | b);
  }

  /** The items that are in both sets. */
  intersection(other: Iterable<number>): BitSet {
    return this.combine(other, (a, b) => a & b);
  }

  /** Its items that are not in the other set. */
  difference(other: Iterable<number>): BitSet {
    return this.combine(other, (a, b) => a & ~b);
  }

  /** The items that are in just one of the sets. */
  symmetricDifference(other: Iterable<number>): BitSet {
    return this.combine(other, (a, b) => a ^ b);
  }

  /** Whether all its items are in the other set. */
  isSubsetOf(other: Iterable<number>): boolean {
    const mine = this.words;
    const theirs = BitSet.of(other).words;
    if (mine.length > theirs.length) return false;
    for (let at = 0; at < mine.length; at++) if ((mine[at] & ~theirs[at]) !== 0) return false;
    return true;
  }

  /** Whether it holds all of the other set's items. */
  isSupersetOf(other: Iterable<number>): boolean {
    return BitSet.of(other).isSubsetOf(this);
  }

  /** Whether the sets share no item. */
  isDisjointFrom(other: Iterable<number>): boolean {
    const mine = this.words;
    const theirs = BitSet.of(other).words;
    for (let at = Math.min(mine.length, theirs.length) - 1; at >= 0; at--)
      if ((mine[at] & theirs[at]) !== 0) return false;
    return true;
  }

  /** Whether the sets hold the same items. */
  equals(other: Iterable<number>): boolean {
    const { words } = BitSet.of(other);
    return words.length === this.words.length && words.every((word, at) => word === this.words[at]);
  }

  /** Its items, from the least. */
  [Symbol.iterator](): IterableIterator<number> {
    return new Items(this.words);
  }

  /** The same. With it, the methods of `Set` that relate two sets take a `BitSet`. */
  keys(): IterableIterator<number> {
    return new Items(this.words);
  }

  /** Its items in an array, from the least. It is faster than spreading the set. */
  toArray(): number[] {
    const items: number[] = [];
    for (let at = 0; at < this.words.length; at++)
      for (let word = this.words[at]; word !== 0; word &= word - 1)
        items.push(32 * at + 31 - Math.clz32(word & -word));
    return items;
  }

  /** In JSON it is the array of its items. */
  toJSON(): number[] {
    return this.toArray();
  }

  /** Such as `{3, 7}`. */
  toString(): string {
    return `{${this.toArray().join(", ")}}`;
  }

  /** Node's console shows the items, and not the words. @hidden */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `BitSet ${this}`;
  }

  private combine(other: Iterable<number>, operation: (a: number, b: number) => number): BitSet {
    const mine = this.words;
    const theirs = BitSet.of(other).words;
    const words: number[] = [];
    for (let at = 0; at < mine.length || at < theirs.length; at++)
      words.push(operation(at < mine.length ? mine[at] : 0, at < theirs.length ? theirs[at] : 0));
    return new BitSet(words);
  }
}
