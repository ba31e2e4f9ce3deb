import { badResult } from "../messages.ts";

const NUMBER = 0;
const STRING = 1;
const BIGINT = 2;
const BYTES = 3;
const HEADER = 2;

const UNTAGGED = -1;

const asFloat = new Float64Array(1);
const asWords = new Int32Array(asFloat.buffer);

/**
 * A key as 32-bit words, which tables hash, compare and store. One instance is reused for many keys.
 *
 *     an untagged number   [ low half | high half ]
 *     anything else        [ size << 2 | kind ] [ tag ] [ at least one word of content … ]
 */
export class PackedKey {
  /** Its first `length` words are the key. */
  words: Int32Array = new Int32Array(16);
  /** How many words the key has. */
  length = 0;
  /** A 32-bit hash of them. */
  hash = 0;

  /** Packs a key. `tag` is a small whole number that is part of the key, such as the moves left. An error names `method`. */
  set(key: unknown, tag: number = UNTAGGED, method = "key"): this {
    if (typeof key === "number" && !Number.isNaN(key)) this.setNumber(key, tag);
    else if (typeof key === "string") this.setText(key, STRING, tag);
    else if (key instanceof Uint8Array) this.setBytes(key, tag);
    else if (typeof key === "bigint") this.setText(key.toString(16), BIGINT, tag);
    else throw badResult(method, "a number, string, bigint or Uint8Array", key);

    const { words, length } = this;
    let hash = length;
    for (let i = 0; i < length; i++) {
      hash = Math.imul(hash ^ words[i], 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 16), 0x2c1b3c6d);
      hash ^= hash >>> 13;
    }
    this.hash = hash;
    return this;
  }

  /** Whether `source` holds this key at `start`, given that it holds a key of the same form. */
  isAt(source: Int32Array, start: number): boolean {
    const { words, length } = this;
    for (let i = 0; i < length; i++) if (source[start + i] !== words[i]) return false;
    return true;
  }

  /** Writes the words into an array. */
  copyTo(target: Int32Array, start: number): void {
    const { words, length } = this;
    for (let i = 0; i < length; i++) target[start + i] = words[i];
  }

  /** Whether two keys are the same. */
  equals(other: PackedKey): boolean {
    return this.hash === other.hash && this.length === other.length && this.isAt(other.words, 0);
  }

  private resize(length: number): Int32Array {
    if (length > this.words.length) this.words = new Int32Array(2 * length);
    this.length = length;
    return this.words;
  }

  private begin(kind: number, size: number, tag: number, contentWords: number): Int32Array {
    const words = this.resize(HEADER + contentWords);
    words[0] = (size << 2) | kind;
    words[1] = tag;
    return words;
  }

  private setNumber(key: number, tag: number): void {
    asFloat[0] = key + 0;
    const words = tag === UNTAGGED ? this.resize(2) : this.begin(NUMBER, 0, tag, 2);
    words[this.length - 2] = asWords[0];
    words[this.length - 1] = asWords[1];
  }

  private setText(key: string, kind: number, tag: number): void {
    const size = key.length;
    const words = this.begin(kind, size, tag, (size >> 1) + 1);
    let at = HEADER;
    let i = 0;
    for (; i + 1 < size; i += 2) words[at++] = key.charCodeAt(i) | (key.charCodeAt(i + 1) << 16);
    words[at] = i < size ? key.charCodeAt(i) : 0;
  }

  private setBytes(key: Uint8Array, tag: number): void {
    const size = key.length;
    const words = this.begin(BYTES, size, tag, Math.max(1, (size + 3) >> 2));
    let at = HEADER;
    let i = 0;
    for (; i + 3 < size; i += 4)
      words[at++] = key[i] | (key[i + 1] << 8) | (key[i + 2] << 16) | (key[i + 3] << 24);
    if (at === this.length) return;
    let tail = 0;
    for (; i < size; i++) tail = (tail << 8) | key[i];
    words[at] = tail;
  }
}
