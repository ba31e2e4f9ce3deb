// What a search over plain-data keys costs with no limits, checks or plan. It takes only small whole costs, and keys
// of one shape that hold text and whole numbers from 0.
import type { Problem } from "@grid/search";

const KEY_BYTES = new Uint8Array(256);
const KEY_WORDS = new Int32Array(KEY_BYTES.buffer);

/** Writes a value from a byte on, and returns the next. */
function pack(value: unknown, from: number): number {
  let at = from;
  if (typeof value === "number") {
    let left = value;
    while (left > 127) {
      KEY_BYTES[at++] = 128 | left;
      left >>= 7;
    }
    KEY_BYTES[at++] = left;
  } else if (typeof value === "string")
    for (let i = 0; i < value.length; i++) KEY_BYTES[at++] = value.charCodeAt(i);
  else if (Array.isArray(value)) for (let i = 0; i < value.length; i++) at = pack(value[i], at);
  else for (const name in value as object) at = pack((value as Record<string, unknown>)[name], at);
  return at;
}

/** A whole number for each key. A slot is that number plus 1, and then the key's words. */
class NumberTable {
  private readonly width: number;
  private slots: Int32Array;
  private capacity = 1024;
  private size = 0;
  private found = 0;

  constructor(sample: unknown) {
    this.width = Math.ceil((pack(sample, 0) + 2) / 4);
    this.slots = new Int32Array(this.capacity * (this.width + 1));
  }

  /** A key's number, or -1. */
  get(key: unknown): number {
    for (let word = 0; word < this.width; word++) KEY_WORDS[word] = 0;
    if (pack(key, 0) > 4 * this.width) throw new RangeError("a key is longer than the first");
    this.found = this.slotOf(KEY_WORDS, 0);
    return this.slots[this.found] - 1;
  }

  /** Sets the number of the key that `get` saw last. */
  set(value: number): void {
    if (this.slots[this.found] === 0) this.size++;
    this.write(this.found, value + 1, KEY_WORDS, 0);
    if (10 * this.size < 7 * this.capacity) return;
    const old = this.slots;
    this.capacity *= 2;
    this.slots = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += this.width + 1)
      if (old[at] !== 0) this.write(this.slotOf(old, at + 1), old[at], old, at + 1);
  }

  private write(slot: number, stored: number, source: Int32Array, start: number): void {
    this.slots[slot] = stored;
    for (let word = 0; word < this.width; word++) this.slots[slot + 1 + word] = source[start + word];
  }

  private slotOf(source: Int32Array, start: number): number {
    const { width, slots } = this;
    let hash = 0;
    for (let word = 0; word < width; word++)
      hash = Math.imul((hash >>> 16) ^ hash ^ source[start + word], 0x2c1b3c6d);
    for (let index = hash ^ (hash >>> 15); ; index++) {
      const slot = (index & (this.capacity - 1)) * (width + 1);
      let word = 0;
      while (word < width && slots[slot + 1 + word] === source[start + word]) word++;
      if (word === width || slots[slot] === 0) return slot;
    }
  }
}

function leanMemo<State, Action>(problem: Problem<State, Action>): number {
  const futures = new NumberTable(problem.initial);
  function futureOf(state: State): number {
    let future = futures.get(state);
    if (future >= 0) return future;
    future = 0;
    for (const action of problem.actions(state)) {
      const next = problem.apply(state, action);
      future = Math.max(future, (problem.step?.(state, action, next) ?? 1) + futureOf(next));
    }
    futures.get(state);
    futures.set(future);
    return future;
  }
  return futureOf(problem.initial);
}

function leanAStar<State, Action>(problem: Problem<State, Action>): number | undefined {
  const costs = new NumberTable(problem.initial);
  const buckets: { states: State[]; costs: number[] }[] = [];
  function reach(state: State, cost: number, least: number): void {
    const total = Math.max(least, cost + (problem.bound?.(state, Infinity) ?? 0));
    const known = total === Infinity ? 0 : costs.get(state);
    if (known >= 0 && known <= cost) return;
    costs.set(cost);
    buckets[total] ??= { states: [], costs: [] };
    buckets[total].states.push(state);
    buckets[total].costs.push(cost);
  }
  reach(problem.initial, 0, 0);
  for (let total = 0; total < buckets.length; total++) {
    while (buckets[total]?.states.length > 0) {
      const state = buckets[total].states.pop() as State;
      const cost = buckets[total].costs.pop() as number;
      if (problem.isGoal?.(state)) return cost;
      for (const action of problem.actions(state)) {
        const next = problem.apply(state, action);
        reach(next, cost + (problem.step?.(state, action, next) ?? 1), total);
      }
    }
  }
  return undefined;
}

/** The best score of a problem whose states are their own keys. */
export function leanSearch<State, Action>(problem: Problem<State, Action>): number | undefined {
  return problem.isGoal ? leanAStar(problem) : leanMemo(problem);
}
