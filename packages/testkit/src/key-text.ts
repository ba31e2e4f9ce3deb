import { PackedKey } from "@grid/search/toolkit";

/** Text that is equal exactly when the engine takes the keys to be. It throws the engine's error for a bad key. */
export function keyText(key: unknown, method = "key"): string {
  const { words, length } = new PackedKey(method).set(key);
  return words.subarray(0, length).join();
}
