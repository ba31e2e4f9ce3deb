import type { Memory } from "../strategy.ts";
import { KeyStore } from "./key-store.ts";
import type { PackedKey } from "./packed-key.ts";
import { takeRoom } from "./take-room.ts";

/** Stands for no key, and for no node. */
export const ABSENT = -1;

const SEGMENT_BITS = 14;
/** A table starts with room for a whole tiny search, unless that would take much of the memory that is left. */
const FIRST_SLOTS = 256;
const FEWEST_SLOTS = 16;
const LITTLE_MEMORY = 1 << 15;
const SLOT_BYTES = 8;
const MOST_LOAD = 0.7;
/**
 * Open addressing over pairs `[hash, address + 1]`. It serves hashes that agree on `depth` directory bits. Probing is
 * quadratic: the first tries share a line of the processor's cache, and blocks of neighbours pile into no long runs.
 */
interface Segment {
  slots: Int32Array;
  count: number;
  depth: number;
}

function place(segment: Segment, hash: number, entry: number): void {
  const { slots } = segment;
  const mask = slots.length - 1;
  let at = (hash << 1) & mask;
  for (let step = 2; slots[at + 1] !== 0; step += 2) at = (at + step) & mask;
  slots[at] = hash;
  slots[at + 1] = entry;
  segment.count++;
}

let scratch: Int32Array | undefined;

/**
 * Numbers keys 0, 1, 2… by their content. It is an extendible hash table: a full segment splits in two,
 * so growing never stalls a search, however large the table is.
 *
 *     hash   [ directory index: 18 bits | slot within the segment: 14 bits ]
 */
export class KeyTable {
  /** How many keys it holds. */
  size = 0;
  private readonly directory: Segment[];
  private readonly store: KeyStore;
  private readonly memory: Memory;

  /** Each key has `values` numbers of its own. */
  constructor(memory: Memory, values = 0) {
    const slots = (memory.available ?? Infinity) < LITTLE_MEMORY ? FEWEST_SLOTS : FIRST_SLOTS;
    memory.reserve(slots * SLOT_BYTES);
    this.directory = [{ slots: takeRoom(memory, slots * SLOT_BYTES).words, count: 0, depth: 0 }];
    this.store = new KeyStore(memory, values, 2 * slots);
    this.memory = memory;
  }

  /** The key's id, or `ABSENT`. */
  find(key: PackedKey): number {
    const { hash } = key;
    const { slots } = this.segmentOf(hash);
    const mask = slots.length - 1;
    for (let at = (hash << 1) & mask, step = 2; slots[at + 1] !== 0; at = (at + step) & mask, step += 2) {
      if (slots[at] === hash && this.store.holds(slots[at + 1] - 1, key)) return this.store.id;
    }
    return ABSENT;
  }

  /** Adds an absent key and returns its id. If memory runs out, the table stays as it was. */
  add(key: PackedKey): number {
    const segment = this.segmentOf(key.hash);
    if (2 * segment.count >= MOST_LOAD * segment.slots.length) this.grow(segment, key.hash);
    const address = this.store.put(this.size, key);
    place(this.segmentOf(key.hash), key.hash, address + 1);
    return this.size++;
  }

  /** A number of the key that was last found or added. It must have been set. */
  value(field: number): number {
    return this.store.value(field);
  }

  /** Sets a number of that key. */
  setValue(field: number, value: number): void {
    this.store.setValue(field, value);
  }

  /** Forgets every key, and keeps the room. */
  clear(): void {
    for (const segment of new Set(this.directory)) {
      segment.slots.fill(0);
      segment.count = 0;
    }
    this.store.clear();
    this.size = 0;
  }

  private segmentOf(hash: number): Segment {
    return this.directory[(hash >>> SEGMENT_BITS) & (this.directory.length - 1)];
  }

  private grow(segment: Segment, hash: number): void {
    if (segment.slots.length < 2 << SEGMENT_BITS) this.enlarge(segment);
    else this.split(segment, hash >>> SEGMENT_BITS);
  }

  private enlarge(segment: Segment): void {
    const old = segment.slots;
    this.memory.reserve(3 * old.byteLength);
    segment.slots = takeRoom(this.memory, 4 * old.byteLength).words;
    this.refill(segment, old);
  }

  private split(segment: Segment, index: number): void {
    this.memory.reserve(segment.slots.byteLength);
    const bit = 1 << segment.depth++;
    for (let i = this.directory.length - bit; i < bit; i++) this.directory.push(this.directory[i]);
    const sibling = { slots: new Int32Array(segment.slots.length), count: 0, depth: segment.depth };
    for (let i = (index & (bit - 1)) | bit; i < this.directory.length; i += 2 * bit)
      this.directory[i] = sibling;
    scratch ??= new Int32Array(2 << SEGMENT_BITS);
    scratch.set(segment.slots);
    segment.slots.fill(0);
    this.refill(segment, scratch);
  }

  private refill(emptied: Segment, old: Int32Array): void {
    emptied.count = 0;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] !== 0) place(this.segmentOf(old[at]), old[at], old[at + 1]);
    }
  }
}
