import { KeyCheck, PackedKey } from "@grid/search/toolkit";

/** One for each method that errors may name, since a check packs a key for every move. */
const packers = new Map<string, PackedKey>();

/** Text that is equal exactly when the engine takes the keys to be. It throws the engine's error for a bad key. */
export function keyText(key: unknown, method = "key"): string {
  const packer = packers.get(method) ?? new PackedKey(method);
  packers.set(method, packer);
  const { words, length } = packer.set(new KeyCheck(method).whole(key));
  return words.subarray(0, length).join();
}
