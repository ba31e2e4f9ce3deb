import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BitSet } from "./index.ts";

const item = fc.oneof(fc.nat(200), fc.constantFrom(0, 31, 32, 63, 64));
const items = fc.array(item, { maxLength: 12 });
const sorted = (list) => [...new Set(list)].sort((a, b) => a - b);

test("it does what a Set does, and never changes", () => {
  const law = fc.property(items, items, item, (a, b, one) => {
    const [first, second] = [BitSet.of(a), BitSet.of(b)];
    const [both, onlyA, onlyB] = [
      a.filter((n) => b.includes(n)),
      a.filter((n) => !b.includes(n)),
      b.filter((n) => !a.includes(n)),
    ];
    for (const [found, expected] of [
      [first.with(one), [...a, one]],
      [first.without(one), a.filter((n) => n !== one)],
      [first.union(second), [...a, ...b]],
      [first.intersection(new Set(b)), both],
      [first.difference(b), onlyA],
      [first.symmetricDifference(second), [...onlyA, ...onlyB]],
      [first, a],
    ]) {
      expect([[...found], found.toArray(), found.size]).toEqual([
        sorted(expected),
        sorted(expected),
        sorted(expected).length,
      ]);
      expect(found.words).toEqual(BitSet.of(expected).words);
    }
    expect([
      first.has(one),
      first.isSubsetOf(second),
      first.isSupersetOf(second),
      first.isDisjointFrom(second),
      first.equals(second),
    ]).toEqual([
      a.includes(one),
      onlyA.length === 0,
      onlyB.length === 0,
      both.length === 0,
      onlyA.length + onlyB.length === 0,
    ]);
  });
  fc.assert(law, { seed: 13, numRuns: 500 });
});

test.each([-1, 0.5, Number.NaN, 2 ** 32, "3"])("%s is no item", (bad) => {
  expect(BitSet.of([0, 3]).has(bad)).toBe(false);
  expect(() => BitSet.of([bad])).toThrow("whole numbers from 0");
  expect(() => BitSet.of().with(bad)).toThrow("whole numbers from 0");
});

test("it prints as its items", () => {
  expect([JSON.stringify(BitSet.of([40, 2])), inspect({ left: BitSet.of([40, 2]) })]).toEqual([
    "[2,40]",
    "{ left: BitSet {2, 40} }",
  ]);
});

test("items that are not in a list are an error that shows the form", () => {
  expect(() => BitSet.of(1, 2)).toThrow("as in BitSet.of([1, 2]), but was given 1");
});
