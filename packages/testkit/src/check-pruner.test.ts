import { boundPruner, dominancePruner, memoPruner } from "@grid/search";
import { expect, test } from "vitest";
import { graphOf } from "./edges.fixture.ts";
import { checkPruner } from "./index.ts";

test.each([boundPruner(), memoPruner(), dominancePruner()])("$name is sound", (pruner) => {
  const { findings, problems } = checkPruner(pruner);
  expect(findings).toEqual([]);
  expect(problems).toBeGreaterThan(20);
});

test.each([false, true])("an unsound cut is found, with dependsOnPath %s", (dependsOnPath) => {
  const pruner = { name: "no gain", start: () => ({ dependsOnPath, floor: () => 0 }) };
  expect(checkPruner(pruner).findings).toMatchObject([
    { method: "floor", message: expect.stringMatching(/^no gain: its cut is unsound.* Return a cost/) },
  ]);
});

test("a budget must say that it depends on the path", () => {
  const problems = [
    graphOf([
      ["S", "A", 9],
      ["S", "B", 1],
      ["B", "A", 1],
      ["A", "C", 2],
      ["C", "G", 1],
    ]),
  ];
  const budget = (dependsOnPath) => ({
    name: "budget",
    start: () => ({ dependsOnPath, floor: ({ cost }) => (cost > 10 ? Infinity : -Infinity) }),
  });
  expect(checkPruner(budget(false), { problems }).findings).toMatchObject([
    { message: expect.stringContaining("set dependsOnPath: true"), values: [Infinity, 1] },
  ]);
  expect(checkPruner(budget(true), { problems })).toEqual({ findings: [], problems: 1 });
});

test("so must a cut of dearer ways to a state, on random problems", () => {
  const dearer = (dependsOnPath) => ({
    name: "dearer",
    missing: (space) => (space.has.key && space.maxDepth === Infinity ? [] : ["key, and no maxDepth"]),
    start(space) {
      const least = new Map();
      const floor = ({ state, cost }) => {
        if (cost > least.get(space.key(state))) return Infinity;
        least.set(space.key(state), cost);
        return -Infinity;
      };
      return { dependsOnPath, floor };
    },
  });
  expect(checkPruner(dearer(false)).findings[0].message).toContain("set dependsOnPath: true");
  expect(checkPruner(dearer(true)).findings).toEqual([]);
});

test("a check that would try no problem is refused", () => {
  expect(() => checkPruner(boundPruner(), { problems: [graphOf([["S", "G", 1]])] })).toThrow("fits none");
});

test("dependsOnPath is not advised where it is set", () => {
  let starts = 0;
  const start = () => {
    const floor = starts++ > 0 ? Infinity : -Infinity;
    return { dependsOnPath: true, floor: () => floor };
  };
  const problems = [
    graphOf([
      ["S", "A", 1],
      ["A", "G", 1],
    ]),
  ];
  const [{ message }] = checkPruner({ name: "stale", start }, { problems }).findings;
  expect(message).toContain("with it and the memo");
  expect(message).not.toContain("set dependsOnPath");
});
