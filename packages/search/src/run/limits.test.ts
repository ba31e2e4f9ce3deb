import { execFileSync } from "node:child_process";
import { afterEach, describe, expect, test, vi } from "vitest";
import { forwardStrategies } from "../graphs.fixture.ts";
import { count, reachable, solve } from "../index.ts";

afterEach(() => vi.restoreAllMocks());

/** An endless problem on a clock that only its own moves advance. */
function onFakeClock(branching, millisecondsFor) {
  let [now, moves] = [0, 0];
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const actions = [...Array(branching).keys()];
  return {
    objective: "minimize",
    initial: 0,
    actions: () => actions,
    apply() {
      now += millisecondsFor(++moves);
      return moves;
    },
    isGoal: () => false,
    key: (state) => state,
  };
}

describe.each([
  ["3,000 dear actions", 3000, () => 1],
  ["cheap states and then dear ones", 2, (move) => (move < 20_000 ? 1e-5 : 5)],
])("with %s, a time limit is kept", (_, branching, millisecondsFor) => {
  const limit = { timeLimitMs: 500 };
  test.each([
    ...forwardStrategies().map((strategy) => [
      strategy.name,
      (problem) => solve(problem, { strategy, ...limit }),
    ]),
    ["count", (problem) => count(problem, limit)],
    ["reachable", (problem) => ((listing) => [...listing] && listing)(reachable(problem, limit))],
  ])("by %s", (_name, search) => {
    const problem = { ...onFakeClock(branching, millisecondsFor), bound: () => 0 };
    const { stoppedBy, stats } = search(problem);
    expect([stoppedBy, stats.elapsedMs < 600]).toEqual(["time", true]);
  });
});

test.each([
  ["an instance", "class Hidden { #bytes = new Uint8Array(10_000); }; const make = () => new Hidden();"],
  ["a closure", "const make = (bytes = new Uint8Array(10_000)) => ({ read: () => bytes });"],
])("the cap counts a buffer that %s hides", (_, definition) => {
  const program = `
    import { bfs, solve } from ${JSON.stringify(new URL("../../dist/index.js", import.meta.url))};
    ${definition}
    const problem = { objective: "minimize", initial: make(), actions: () => [0, 1], apply: () => make(), isGoal: () => false };
    const { stoppedBy, stats } = solve(problem, { strategy: bfs(), memoryLimitBytes: 8e6 });
    console.log(JSON.stringify([stoppedBy, 10_000 * (stats.generated - stats.expanded)]));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program], {
    encoding: "utf8",
  });
  const [stoppedBy, heldBytes] = JSON.parse(printed);
  expect(stoppedBy).toBe("memory");
  expect(heldBytes).toBeGreaterThan(7e6);
  expect(heldBytes).toBeLessThan(64e6);
});

test("states that are larger than they look stop the search before the heap runs out", () => {
  const program = `
    import { bfs, dfs, solve } from ${JSON.stringify(new URL("../../dist/index.js", import.meta.url))};
    class Hidden { #numbers = Array.from({ length: 400 }, Math.random); constructor(id) { this.id = id; } }
    let ids = 0;
    const endless = { objective: "minimize", initial: new Hidden(0), actions: () => [0, 1], apply: () => new Hidden(++ids), isGoal: () => false };
    const small = { ...endless, maxDepth: 11 };
    const ends = [[endless, bfs()], [small, bfs()], [endless, dfs()]].map(([problem, strategy]) => solve(problem, { strategy }));
    console.log(ends.map(({ status, stoppedBy }) => stoppedBy ?? status).join());`;
  const args = ["--max-old-space-size=96", "--input-type=module", "-e", program];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toBe("memory,infeasible,memory\n");
});
