import { KeyWriter } from "./key-writer.ts";

/** Numbers that differ only in these bits are often met together, so they get slots in one line of the processor's cache. */
const NEIGHBOURS = 0b11;

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** A key as 32-bit words, which tables hash, compare and store. One instance is reused for many keys. */
export class PackedKey extends KeyWriter {
  /** A 32-bit hash of the words. */
  hash = 0;

  /** Packs plain data. `tag` is a small whole number that is part of the key, such as the moves left. */
  set(key: unknown, tag?: number): this {
    this.spell(key, tag);
    const { words, length } = this;
    const neighbour = typeof key === "number" && (key | 0) === key ? key & NEIGHBOURS : -1;
    let hash = 0;
    if (neighbour >= 0) hash = mix(mix(0, tag ?? 0), (key as number) >> 2);
    else for (let at = 0; at < length; at++) hash = mix(hash, words[at]);
    hash = Math.imul(hash, 0x2c1b3c6d);
    this.hash = hash ^ (hash >>> 13) ^ Math.max(0, neighbour);
    return this;
  }

  /** Whether two keys are the same. */
  equals(other: PackedKey): boolean {
    return this.hash === other.hash && this.isAt(other.words, 0);
  }

  /** Whether the key that `source` holds at `start` is this one. No key is the beginning of another. */
  isAt(source: Int32Array, start: number): boolean {
    const { words, length } = this;
    for (let at = 0; at < length; at++) if (source[start + at] !== words[at]) return false;
    return true;
  }

  /** Writes the words into an array. */
  copyTo(target: Int32Array, start: number): void {
    const { words, length } = this;
    for (let at = 0; at < length; at++) target[start + at] = words[at];
  }
}
