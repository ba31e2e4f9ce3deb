import { badResult } from "../messages.ts";
import { KeyWriter } from "./key-writer.ts";

const UNTAGGED = -1;

/**
 * A key as 32-bit words, which tables hash, compare and store. One instance is reused for many keys.
 *
 *     an untagged number   [ low half | high half ]
 *     anything else        [ length ] [ tag ] [ at least one word of content … ]
 */
export class PackedKey extends KeyWriter {
  /** A 32-bit hash of the words. */
  hash = 0;

  /**
   * Packs plain data. `tag` is a small whole number that is part of the key, such as the moves left. An error
   * names `method`.
   */
  set(key: unknown, tag: number = UNTAGGED, method = "key"): this {
    if (typeof key === "number" && Number.isNaN(key)) throw badResult(method, "plain data", key);
    this.length = 0;
    if (typeof key === "number" && tag === UNTAGGED) this.pushFloat(key);
    else {
      this.method = method;
      this.length = 2;
      this.write(key, 0);
      this.words[0] = this.length;
      this.words[1] = tag;
    }

    const { words, length } = this;
    let hash = length;
    for (let at = 0; at < length; at++) {
      hash = Math.imul(hash ^ words[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0x2c1b3c6d);
    this.hash = hash ^ (hash >>> 13);
    return this;
  }

  /** Whether two keys are the same. */
  equals(other: PackedKey): boolean {
    return this.hash === other.hash && this.length === other.length && this.isAt(other.words, 0);
  }

  /** Whether `source` holds this key at `start`, given that it holds a key of the same form. */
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
