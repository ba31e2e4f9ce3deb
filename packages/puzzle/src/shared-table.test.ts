import { expect, test } from "vitest";
import { findSharedTable, sharedTable } from "./shared-table.ts";

/** Counts up to 3 in each of two bytes. */
const recipe = {
  name: "threes",
  bytes: 2,
  *stages(table) {
    const bytes = new Uint8Array(table);
    while (yield { parts: 2, work: (part) => ++bytes[part] < 3 }) yield;
  },
};

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

function cacheOf(saved = new Map()) {
  return { saved, load: (name) => saved.get(name), save: (name, bytes) => saved.set(name, bytes) };
}

test("with no threads, a table is built in plain memory, with progress", () => {
  const table = finish(sharedTable(recipe));
  expect([...table]).toEqual([3, 3]);
  expect(table.buffer).toBeInstanceOf(ArrayBuffer);
  expect([...sharedTable(recipe)]).toContainEqual({ task: "building threes", done: 0.5 });
});

test("a part that returns a count keeps the build going", () => {
  function* stages(table) {
    const bytes = new Uint8Array(table);
    while (yield { parts: 2, work: (part) => 3 - ++bytes[part] });
  }
  expect([...finish(sharedTable({ ...recipe, stages }))]).toEqual([3, 3]);
});

test("only a table that asks for it is cached, and only a cached one is found", () => {
  const host = { cache: cacheOf() };
  const cached = { ...recipe, isCached: true };
  finish(sharedTable(recipe, host));
  expect(finish(findSharedTable(cached, host))).toBeUndefined();
  const table = finish(sharedTable(cached, host));
  expect(finish(findSharedTable(cached, host))).toBe(table);
  expect(finish(sharedTable(cached, host))).toBe(table);
});

test("a cached table of another length is built again", () => {
  const cache = cacheOf(new Map([["threes", Uint8Array.of(9)]]));
  expect([...finish(sharedTable({ ...recipe, isCached: true }, { cache }))]).toEqual([3, 3]);
});

test.each([
  [{ name: undefined }, "name of a table must be a string, but is undefined"],
  [{ bytes: 1.5 }, "bytes of threes must be a whole number, 0 or more, but is 1.5"],
  [{ scratchBytes: -1 }, "scratchBytes of threes must be a whole number"],
  [{ stages: undefined }, "stages of threes must be a generator function, but is undefined"],
  [{ stages: () => [] }, "stages of threes must be a generator function"],
  [{ stages: () => [{ work() {} }].values() }, "parts of a stage of threes must be a whole number"],
  [{ stages: () => [{ parts: 1 }].values() }, "work of a stage of threes must be a function"],
  [{ bytes: 2 ** 40 }, "bytes of threes must be at most 4294967296"],
  [{ async *stages() {} }, "must be a generator that is not async"],
  [{ stages: () => [{ parts: 1, async work() {} }].values() }, "neither async nor a generator"],
  [{ stages: () => [{ parts: 1, *work() {} }].values() }, "neither async nor a generator"],
  [{ stages: () => [{ parts: 1, work() {}, progress: 0.5 }].values() }, "must be two numbers"],
])("a bad recipe is refused: %o", (fault, message) => {
  expect(() => finish(sharedTable({ ...recipe, ...fault }))).toThrow(message);
});
