import { expect, test } from "vitest";
import { checkProblem } from "./index.ts";

const STATE_BYTES = 20_000;
const limits = { maxMoves: 1e12, memoryLimitBytes: 4_000_000 };

class Hidden {
  #cells = new Uint8Array(STATE_BYTES);
  get size() {
    return this.#cells.length;
  }
}

/** A tree that never ends, of states that all differ. */
const endless = (load, { width = 2, ...rest } = {}) => ({
  objective: "minimize",
  initial: { path: "", load: load() },
  actions: () => Array.from({ length: width }, (_, index) => index),
  apply: ({ path }, action) => ({ path: `${path} ${action}`, load: load() }),
  isGoal: ({ path }) => path.length > 60,
  ...rest,
});

test.each([
  ["bytes", endless(() => new Uint8Array(STATE_BYTES))],
  ["numbers", endless(() => new Array(STATE_BYTES / 8).fill(0))],
  ["private fields, with stateBytes", endless(() => new Hidden(), { stateBytes: STATE_BYTES })],
  ["bytes, with very many moves", endless(() => new Uint8Array(STATE_BYTES), { width: 1000 })],
])("large states of %s are sampled within the memory cap", (_, problem) => {
  const { findings, coverage } = checkProblem(problem, limits);
  expect([findings, coverage.exhaustive]).toEqual([[], false]);
  expect(coverage.moves).toBeGreaterThan(10);
  expect(coverage.states * STATE_BYTES).toBeLessThan(limits.memoryLimitBytes);
});

test("states that hide their size are measured", () => {
  const { coverage } = checkProblem(
    endless(() => new Hidden()),
    { ...limits, memoryLimitBytes: 40_000_000 },
  );
  expect(coverage.exhaustive).toBe(false);
  // The estimate alone would allow some 16,000. Garbage that is collected meanwhile makes the measure inexact.
  expect(coverage.states).toBeLessThan(6000);
});

test("a wrong bound is still found in the sample", () => {
  const { findings } = checkProblem(
    endless(() => 0, { bound: () => 99 }),
    limits,
  );
  expect(findings).toMatchObject([{ method: "bound" }]);
});
