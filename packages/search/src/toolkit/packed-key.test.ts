import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BitSet, solve } from "../index.ts";
import { PackedKey } from "../toolkit.ts";

const isSameKey = (a, b) => new PackedKey().set(a).equals(new PackedKey().set(b));

// Few distinct leaves, so that unequal values are often nearly equal.
const { data } = fc.letrec((tie) => {
  const few = (arbitrary) => fc.array(arbitrary, { maxLength: 2 });
  const small = fc.nat(2);
  return {
    data: fc.oneof(
      { depthSize: "small", maxDepth: 3 },
      fc.constantFrom(
        0,
        -0,
        1,
        -1,
        0.5,
        2 ** 30,
        2 ** 53,
        "",
        "0",
        "ab",
        0n,
        1n,
        true,
        false,
        null,
        undefined,
      ),
      few(tie("data")),
      few(tie("data")).map((members) => new Set(members)),
      few(fc.tuple(tie("data"), tie("data"))).map((entries) => new Map(entries)),
      few(fc.tuple(fc.constantFrom("a", "b", "constructor"), tie("data"))).map(Object.fromEntries),
      fc
        .tuple(fc.constantFrom(Uint8Array, Int32Array, Float64Array), few(small))
        .map(([Kind, list]) => Kind.from(list)),
      few(small).map((list) => BitSet.of(list)),
    ),
  };
});

/** The plain version: a text that is equal just when the content is. */
function spell(value) {
  if (typeof value !== "object" || value === null) return `${typeof value} ${JSON.stringify(String(value))}`;
  const isObject = Object.getPrototypeOf(value) === Object.prototype;
  const parts = (isObject ? Object.entries(value) : [...value]).map(spell);
  const isOrdered = Array.isArray(value) || ArrayBuffer.isView(value);
  return `${Object.prototype.toString.call(value)}(${isOrdered ? parts : parts.sort()})`;
}

function reordered(value) {
  if (Array.isArray(value)) return value.map(reordered);
  if (value instanceof Set || value instanceof Map)
    return new value.constructor([...value].map(reordered).reverse());
  const isObject = value && Object.getPrototypeOf(value) === Object.prototype;
  return isObject ? Object.fromEntries(Object.entries(value).map(reordered).reverse()) : value;
}

test("keys are equal just when their content is, in any order", () => {
  const law = fc.property(fc.array(data, { minLength: 12, maxLength: 12 }), (values) => {
    for (const a of values) {
      expect(isSameKey(a, reordered(a))).toBe(true);
      expect(values.map((b) => isSameKey(a, b))).toEqual(values.map((b) => spell(a) === spell(b)));
    }
  });
  fc.assert(law, { seed: 13, numRuns: Number(process.env.PROPERTY_RUNS ?? 400) });
});

test("no key is the beginning of another, at the edges of every width", () => {
  const edges = [0, 3, 6, 7, 13, 14, 28, 30, 31, 32, 53].flatMap((bits) =>
    [-9, -8, -1, 0].map((by) => 2 ** bits + by),
  );
  const number = fc.constantFrom(...edges, ...edges.map((edge) => -edge), 0.5);
  const text = fc.string({ unit: fc.constantFrom("\0", "a", "\xff", "\u0100", "\uffff"), maxLength: 9 });
  const lists = (item) => fc.array(item, { maxLength: 70, size: "max" });
  const list = fc.oneof(...[number, fc.nat(3), fc.nat(200), fc.boolean(), text].map(lists));
  const law = fc.property(list, list, fc.nat(), fc.boolean(), (items, others, place, isSet) => {
    const at = place % (items.length || 1);
    const variants = [items, items.slice(1), items.slice(0, -1), items.toSpliced(at, 1, others[0]), others];
    // What comes before moves the list to another bit of its word.
    const values = variants.map((each) => [[true].slice(place % 2), isSet ? new Set(each) : each, others[1]]);
    const [key, ...rest] = values.map((value) => new PackedKey().set(others).set(value));
    expect(key.equals(new PackedKey().set(reordered(values[0])))).toBe(true);
    expect(rest.map(({ words }) => key.isAt(words, 0))).toEqual(
      values.slice(1).map((value) => spell(value) === spell(values[0])),
    );
  });
  fc.assert(law, { seed: 23, numRuns: Number(process.env.PROPERTY_RUNS ?? 1500) });
});

test("small numbers take a byte or less, booleans in a list a bit, and plain text a byte a letter", () => {
  const words = (value) => new PackedKey().set(value).length;
  expect(words({ x: 100, y: -1 })).toBe(1);
  expect(words(Array(81).fill(7))).toBe(11);
  expect(words(Array(100).fill(true))).toBe(4);
  expect(words("é".repeat(30))).toBe(8);
  expect(words(new Set([63, 0, 5, 17]))).toBe(3);
});

test.each([
  [[[1], [2]], [[1, 2], []], false],
  [["a", "b"], ["ab", ""], false],
  [Buffer.from([1, 2]), Uint8Array.of(1, 2), true],
  [[Number.NaN], [0 / 0], true],
  [runInNewContext("({ a: [1], b: new Set([2]) })"), { b: new Set([2]), a: [1] }, true],
  [Object.assign(Object.create(null), { a: 1 }), { a: 1 }, true],
])("%o and %o", (a, b, isSame) => {
  expect(isSameKey(a, b)).toBe(isSame);
});

test("objects used as dictionaries stay right past any number of shapes", () => {
  for (let id = 0; id < 70_000; id += id < 100 ? 1 : 7) {
    const names = [`first${id}`, `second${id}`];
    const [a, b, c] = [names, names.toReversed(), [names[0], "other"]].map((list) =>
      Object.fromEntries(list.map((name) => [name, name.length])),
    );
    if (!isSameKey(a, b) || isSameKey(a, c)) expect.fail(`at shape ${id}`);
  }
});

test("what is not plain data is an error that names the method, and a deep value is not", () => {
  const ring = { next: [] };
  ring.next.push(ring);
  for (const bad of [() => 1, [Symbol("s")], { at: new (class Point {})() }, ring]) {
    const problem = {
      objective: "maximize",
      initial: 0,
      maxDepth: 1,
      actions: () => [1],
      apply: () => 1,
      key: () => bad,
    };
    expect(() => solve(problem)).toThrow(expect.objectContaining({ name: "ProblemError", method: "key" }));
  }
  const shared = [1];
  const chain = () => Array.from({ length: 500 }).reduce((rest) => ({ rest, shared }), null);
  expect(isSameKey(chain(), chain())).toBe(true);
});
