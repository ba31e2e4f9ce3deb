import type { Key } from "../problem.ts";
import { PackedKey } from "./packed-key.ts";

/** Starts the text of a packed key. A string that starts with it is packed too, so the two never meet. */
const PACKED = "\uffff";

let packed: PackedKey | undefined;

/** A primitive that is equal for equal keys alone, whatever becomes of the value that it was made from. */
export function lastingKey(key: unknown): Key {
  if (typeof key === "bigint" || (typeof key === "number" && !Number.isNaN(key))) return key;
  if (typeof key === "string" && !key.startsWith(PACKED)) return key;
  packed ??= new PackedKey();
  const { words, length } = packed.set(key);
  let text = PACKED;
  for (let at = 0; at < length; at++) text += String.fromCharCode(words[at] & 0xffff, words[at] >>> 16);
  return text;
}
