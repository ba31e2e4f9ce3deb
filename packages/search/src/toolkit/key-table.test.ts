import { expect, test } from "vitest";
import { Budget } from "../run/budget.ts";
import { ABSENT, KeyTable } from "./key-table.ts";
import { PackedKey } from "./packed-key.ts";

test("keys of every kind keep their ids while the table grows and splits", () => {
  const kinds = [(n) => n, (n) => n + 0.5, String, BigInt, (n) => new TextEncoder().encode(String(n))];
  const keys = Array.from({ length: 300_000 }, (_, index) => kinds[index % 5](Math.floor(index / 5)));
  const table = new KeyTable(new Budget(Infinity));
  const words = new PackedKey();
  expect(keys.findIndex((key, id) => table.find(words.set(key)) !== ABSENT || table.add(words) !== id)).toBe(
    -1,
  );
  expect(keys.findIndex((key, id) => table.find(words.set(key)) !== id)).toBe(-1);
  expect(table.find(words.set(keys[0], 7))).toBe(ABSENT);
});

test("keys with equal hashes are still told apart", () => {
  const table = new KeyTable(new Budget(Infinity));
  const keys = [1, "1", 1n, Uint8Array.of(1), Uint8Array.of(1, 0), Uint8Array.of(), "", "\0", Infinity];
  const colliding = (key) => Object.assign(new PackedKey().set(key), { hash: 5 });
  for (const key of keys) table.add(colliding(key));
  expect(keys.map((key) => table.find(colliding(key)))).toEqual([...keys.keys()]);
});
