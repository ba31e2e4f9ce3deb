// The toolkit's keys and containers.
import assert from "node:assert/strict";
import type { Memory } from "@grid/search";
import {
  ABSENT,
  Column,
  EvictingCache,
  HeldStates,
  isOutOfMemory,
  KeyTable,
  type KeyWriter,
  MemoryAccount,
  PackedKey,
  PathIndex,
  PriorityQueue,
  rawKeyOf,
  StateStore,
} from "@grid/search/toolkit";
import { coins } from "./coins.js";
import { inside } from "./inside.js";

const MB = 2 ** 20;
const pack = (value: unknown, tag?: number) => new PackedKey().set(value, tag);
const withMemory = (bytes: number, use: (memory: Memory) => void) =>
  inside(coins(1), (_, run) => use(run.memory), { memoryLimitBytes: bytes });

// PackedKey
const distinct = (): unknown[] => [
  0,
  1,
  -1,
  256,
  2 ** 32,
  0.5,
  "1",
  "",
  true,
  false,
  null,
  [],
  [1],
  [1, 0],
  [257],
  [1, 1],
  [[1], 1],
  [1, [1]],
  { a: 1 },
  { b: 1 },
  new Set([1, 2]),
  new Map([[1, 2]]),
];
for (const [i, a] of distinct().entries()) {
  const stored = new Int32Array(256);
  pack(a).copyTo(stored, 3);
  for (const [j, b] of distinct().entries()) {
    assert.equal(pack(a).equals(pack(b)), i === j, `equals, of keys ${i} and ${j}`);
    assert.equal(pack(b).isAt(stored, 3), i === j, `isAt, of keys ${i} and ${j}`);
  }
  const { words, length }: KeyWriter = pack(a);
  assert.deepEqual(stored.slice(3, 3 + length), words.slice(0, length));
}
for (const [a, b] of [
  [
    { x: 1, y: 2 },
    { y: 2, x: 1 },
  ],
  [new Set([1, "b"]), new Set(["b", 1])],
]) {
  assert.ok(pack(a).equals(pack(b)));
  assert.equal(pack(a).hash, pack(b).hash);
}
assert.deepEqual([pack(5, 1).equals(pack(5, 1)), pack(5, 1).equals(pack(5, 2))], [true, false]);
assert.ok(pack([1, 2, 3]).set(7).equals(pack(7)));
assert.throws(() => new PackedKey("fingerprint").set(() => 0), /fingerprint/);

class Speller extends PackedKey {
  wordsOf(value: unknown): number[] {
    this.spell(value, undefined);
    return [...this.words.subarray(0, this.length)];
  }
}
assert.deepEqual(new Speller().wordsOf({ a: [1] }), new Speller().wordsOf({ a: [1] }));
assert.notDeepEqual(new Speller().wordsOf({ a: [1] }), new Speller().wordsOf({ a: [2] }));

inside({ ...coins(6), key: (left) => [left % 2] }, (space) => {
  const keyOf = rawKeyOf(space);
  assert.deepEqual(
    [4, 5].map((left) => pack(keyOf(6)).equals(pack(keyOf(left)))),
    [true, false],
  );
  assert.equal(new Set([4, 5, 6].map((left) => space.key(left))).size, 2);
});

// PathIndex
const path = new PathIndex();
assert.deepEqual(
  ["a", "b", "a", "a"].map((name) => path.push(pack(name))),
  [ABSENT, ABSENT, 0, 2],
);
path.truncate(1);
assert.deepEqual([path.size, path.push(pack("b")), path.push(pack("a")), ABSENT], [1, ABSENT, 0, -1]);

// KeyTable
const MANY = 40_000;
withMemory(64 * MB, (memory) => {
  const table = new KeyTable(memory, 2);
  const key = new PackedKey();
  for (let n = 0; n < MANY; n++) {
    assert.equal(table.find(key.set([n, "x"])), ABSENT);
    assert.equal(table.add(key), n);
    table.setValue(0, n + 0.1);
    table.setValue(1, -Infinity);
  }
  assert.equal(table.size, MANY);
  for (let n = 0; n < MANY; n += 7)
    assert.deepEqual(
      [table.find(key.set([n, "x"])), table.value(0), table.value(1)],
      [n, n + 0.1, -Infinity],
    );
  table.clear();
  assert.deepEqual([table.size, table.find(key), table.add(key)], [0, ABSENT, 0]);
});
withMemory(MB, (memory) => {
  const table = new KeyTable(memory);
  const key = new PackedKey();
  let added = 0;
  assert.throws(
    () => {
      for (; added < MB; added++) table.add(key.set(added));
    },
    (thrown) => isOutOfMemory(thrown),
  );
  assert.deepEqual([table.size, table.find(key), table.find(key.set(added - 1))], [added, ABSENT, added - 1]);
});
assert.equal(isOutOfMemory(new RangeError("another fault")), false);

// EvictingCache: the rows alone are more than the cap.
withMemory(2 * MB, (memory) => {
  const cache = new EvictingCache(2, memory);
  const key = new PackedKey();
  const rows = 150_000;
  assert.equal(cache.load(key.set(0)), false);
  for (let n = 0; n < rows; n++) {
    cache.row.set([n, n + 0.5]);
    cache.store(key.set(n));
  }
  assert.ok(cache.load(key.set(rows - 1)));
  let kept = 0;
  for (let n = rows - 1; n >= 0; n--) {
    if (!cache.load(key.set(n))) continue;
    kept++;
    assert.ok(cache.row[0] === n && cache.row[1] === n + 0.5);
  }
  assert.ok(kept < rows);
});

// Column and PriorityQueue
withMemory(64 * MB, (memory) => {
  const floats = new Column(Float64Array, 3, memory);
  floats.reach(MANY);
  floats.set(MANY, 2, 0.5);
  floats.releaseBefore(MANY);
  assert.deepEqual([floats.get(MANY, 1), floats.get(MANY, 2)], [0, 0.5]);
  assert.equal((floats.page(MANY) satisfies Float64Array)[floats.offset(MANY) + 2], 0.5);
  const wholes = new Column(Int32Array, 1, memory);
  wholes.reach(0);
  wholes.page(0)[wholes.offset(0)] = -7;
  assert.equal(wholes.get(0, 0), -7);

  const queue = new PriorityQueue(memory);
  assert.equal(queue.least(), Infinity);
  for (const [item, priority, tie] of [
    [10, 2.5, 0],
    [11, -1, 5],
    [12, -1, 4],
    [13, 0, 9],
  ])
    queue.push(item, priority, tie);
  assert.deepEqual([queue.size, queue.least(), queue.first()], [4, -1, 12]);
  assert.deepEqual([queue.pop(), queue.pop(), queue.pop(), queue.pop(), queue.size], [12, 11, 13, 10, 0]);
});

// StateStore
const store = new StateStore<string>();
for (let node = 0; node < MANY; node++) store.put(node, `state ${node}`);
for (let node = 0; node < MANY - 1; node++) assert.equal(store.take(node), `state ${node}`);
assert.equal(store.get(MANY - 1), `state ${MANY - 1}`);

// MemoryAccount and HeldStates
withMemory(16 * MB, (memory) => {
  const before = memory.available;
  const account = new MemoryAccount(memory);
  account.reserve(3000);
  account.release(1000);
  assert.deepEqual([account.used, account.limit, account.allocate(8).floats[0]], [2000, 16 * MB, 0]);
  assert.equal(account.available, memory.available);
  account.onPressure(() => assert.fail("releaseAll left a cache registered"));
  account.releaseAll();
  assert.deepEqual([account.used, memory.available], [0, before]);
  assert.throws(
    () => account.reserve(17 * MB),
    (thrown) => isOutOfMemory(thrown),
  );

  const small = new MemoryAccount(memory, MB);
  assert.ok(small.available <= MB);
  assert.throws(
    () => small.reserve(2 * MB),
    (thrown) => isOutOfMemory(thrown),
  );

  const held = new HeldStates<number[]>(account, 10_000, 8);
  held.addActions([1, 2], undefined);
  for (let n = 0; n < 100; n++) held.add([n], [0]);
  assert.ok(account.used >= 100 * 10_000);
  held.remove(100);
  for (let n = 0; n < 10_000; n++) {
    held.add([n], [0]);
    held.remove();
  }
  assert.throws(
    () => {
      for (let n = 0; n < 10_000; n++) held.add([n], [0]);
    },
    (thrown) => isOutOfMemory(thrown),
  );
});

console.log("ok");
