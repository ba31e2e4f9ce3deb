import type { Memory } from "@grid/search";
import { PackedKey } from "@grid/search/toolkit";

// A slot is an even number of words. It holds the whole key, so that no collision can spoil a proof.
//
//   slot    [ value: two words | hash | depth | facts | the key … ]
//   facts   [ best move's index: 17 bits | age: 6 | basis: 4 | ended: 2 | bounds: 2 ]      0 in an empty slot
const HASH = 2;
const DEPTH = 3;
const FACTS = 4;
const KEY = 5;
const ENDED_SHIFT = 2;
const BASIS_SHIFT = 4;
const AGE_SHIFT = 8;
const MOVE_SHIFT = 14;
const TWO_BITS = 0b11;
const BASIS_MASK = 0b1111;
const AGE_MASK = 0b111111;
const MOVE_MASK = (1 << 17) - 1;

const FIRST_SLOTS = 128;
const GROWTH = 4;
/** What the table may take of the cap while it grows, when it holds both the old slots and the new. */
const MEMORY_SHARE = 0.76;
const MOST_BYTES = 2 ** 30;
const SLOTS_MOVED_AT_ONCE = 1024;

/** What a search learnt of a position. */
export interface Entry {
  value: number;
  /** Whether `value` is a lower bound, an upper bound or both. */
  bounds: number;
  /** Which of those bounds finished games alone secure, within `depth` moves. */
  ended: number;
  /** What stood for unfinished games, or `PROVEN`. */
  basis: number;
  /** The depth of the search, or the height of the proof. */
  depth: number;
  /** The index of the best move. It is only a hint, since equal keys need not list the same moves. */
  move: number;
}

/** Slots in pairs. A key may lie in either slot of the pair that its hash names. */
class Slots {
  readonly count: number;
  readonly stride: number;
  readonly words: Int32Array;
  readonly floats: Float64Array;

  constructor(count: number, stride: number) {
    this.count = count;
    this.stride = stride;
    this.words = new Int32Array(count * stride);
    this.floats = new Float64Array(this.words.buffer);
  }

  pairOf(hash: number): number {
    return (hash & (this.count - 2)) * this.stride;
  }

  holds(at: number, key: PackedKey): boolean {
    const { words } = this;
    return words[at + HASH] === key.hash && words[at + FACTS] !== 0 && key.isAt(words, at + KEY);
  }

  /** The slot of a pair that is less missed: an empty one, one of an earlier search, or the shallower. */
  weakerOf(pair: number, age: number): number {
    return this.worth(pair, age) <= this.worth(pair + this.stride, age) ? pair : pair + this.stride;
  }

  private worth(at: number, age: number): number {
    const facts = this.words[at + FACTS];
    if (facts === 0) return -2;
    return ((facts >> AGE_SHIFT) & AGE_MASK) === age ? this.words[at + DEPTH] : -1;
  }
}

const NO_SLOTS = /* @__PURE__ */ new Slots(0, 0);

/** Remembers searched positions within the memory cap. It grows to suit one search, and then replaces entries. */
export class TranspositionTable {
  /** What `load` found, and what `store` saves. */
  readonly entry: Entry = { value: 0.5, bounds: 0, ended: 0, basis: 0, depth: 0, move: 0 };
  /** Its keys are of this one's family. */
  readonly family: PackedKey = new PackedKey().inFamily();
  /** While this is set, call `grow` before anything else. */
  needsRoom = false;
  private slots: Slots = NO_SLOTS;
  /** The slots that entries are being moved to, and how many have been. */
  private larger: Slots | undefined = undefined;
  private moved = 0;
  private longestKey = 0;
  /** It is crowded after a new key for each slot. Growing sooner costs more in fresh memory than it saves in search. */
  private storesUntilCrowded = 0;
  private age = 0;
  private countedIn: Memory | undefined = undefined;

  /** Starts a search. It keeps what earlier ones learnt, if that fits. */
  begin(memory: Memory): void {
    // A ranking may start one search after another under the same limits.
    if (memory === this.countedIn) return;
    this.countedIn = memory;
    if (this.bytes > MEMORY_SHARE * (memory.limit ?? Infinity)) {
      this.slots = NO_SLOTS;
      this.larger = undefined;
      this.longestKey = 0;
    }
    memory.reserve(this.bytes);
    this.age = (this.age + 1) & AGE_MASK;
    this.storesUntilCrowded = this.slots.count;
  }

  /** Copies what is known of a key into `entry`, if anything is. */
  load(key: PackedKey): boolean {
    const { slots, entry } = this;
    if (KEY + key.length > slots.stride) return false;
    let at = slots.pairOf(key.hash);
    if (!slots.holds(at, key)) {
      at += slots.stride;
      if (!slots.holds(at, key)) return false;
    }
    const facts = slots.words[at + FACTS];
    entry.value = slots.floats[at >> 1];
    entry.bounds = facts & TWO_BITS;
    entry.ended = (facts >> ENDED_SHIFT) & TWO_BITS;
    entry.basis = (facts >> BASIS_SHIFT) & BASIS_MASK;
    entry.depth = slots.words[at + DEPTH];
    entry.move = facts >> MOVE_SHIFT;
    return true;
  }

  /** Saves `entry` under a key, if a slot is long enough for it. */
  store(key: PackedKey): void {
    const { slots, entry, age } = this;
    if (KEY + key.length > slots.stride) {
      this.makeWayFor(key);
      return;
    }
    const { words, stride } = slots;
    let at = slots.pairOf(key.hash);
    if (slots.holds(at + stride, key)) at += stride;
    else if (!slots.holds(at, key)) {
      at = slots.weakerOf(at, age);
      words[at + HASH] = key.hash;
      key.copyTo(words, at + KEY);
      if (--this.storesUntilCrowded === 0) this.needsRoom = true;
    }
    slots.floats[at >> 1] = entry.value;
    words[at + DEPTH] = entry.depth;
    words[at + FACTS] =
      ((entry.move & MOVE_MASK) << MOVE_SHIFT) |
      (age << AGE_SHIFT) |
      (entry.basis << BASIS_SHIFT) |
      (entry.ended << ENDED_SHIFT) |
      entry.bounds;
  }

  /** Does a little of the work of growing, so that no limit is overrun. */
  grow(memory: Memory): void {
    this.larger ??= this.allocate(memory);
    const { slots, larger } = this;
    this.needsRoom = larger !== undefined;
    if (larger === undefined) return;
    const { words, stride } = slots;
    const end = Math.min(slots.count, this.moved + SLOTS_MOVED_AT_ONCE);
    for (let from = this.moved * stride; from < end * stride; from += stride) {
      if (words[from + FACTS] === 0) continue;
      const to = larger.weakerOf(larger.pairOf(words[from + HASH]), this.age);
      for (let word = 0; word < stride; word++) larger.words[to + word] = words[from + word];
    }
    this.moved = end;
    if (end < slots.count) return;
    memory.release(words.byteLength);
    this.storesUntilCrowded = Math.max(1, larger.count - slots.count);
    this.slots = larger;
    this.larger = undefined;
    this.needsRoom = false;
  }

  private get bytes(): number {
    return this.slots.words.byteLength + (this.larger?.words.byteLength ?? 0);
  }

  private makeWayFor(key: PackedKey): void {
    if (key.length <= this.longestKey) return;
    // Where keys differ in length, the slack keeps each longer one from moving the whole table.
    this.longestKey = this.longestKey === 0 ? key.length : key.length + (key.length >> 2);
    this.needsRoom = true;
  }

  /** More slots if they are crowded, or longer ones for a long key, as far as memory allows. */
  private allocate(memory: Memory): Slots | undefined {
    const { slots } = this;
    const stride = (KEY + this.longestKey + 1) & ~1;
    const share = MEMORY_SHARE * (memory.limit ?? Infinity) - this.bytes;
    const room = Math.min(share, memory.available ?? Infinity, MOST_BYTES);
    let count = Math.max(FIRST_SLOTS, this.storesUntilCrowded > 0 ? slots.count : GROWTH * slots.count);
    while (count >= 2 && 4 * count * stride > room) count >>= 1;
    if (count < 2 || (count <= slots.count && stride === slots.stride)) return undefined;
    memory.reserve(4 * count * stride);
    this.moved = 0;
    return new Slots(count, stride);
  }
}
