import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Pool } from "@grid/parallel";
import { afterAll, describe, expect, test } from "vitest";
import { folderWith } from "../../../tests/programs.fixture.ts";
import { digitsJob } from "./digits.fixture.ts";

const pool = new Pool({ threads: 2 });
afterAll(() => pool.close());

const small = digitsJob(6);
const huge = { ...small, input: "60" };
const all = (digit, length = 6) => Array(length).fill(digit);

describe.each(["solve", "solveOnOneThread"])("%s", (method) => {
  const solve = (job, options) => pool[method](job, { strategy: "dfs", ...options });

  test("keeps a start unless it is beaten", async () => {
    expect(await solve(small, { startFrom: all(2) })).toMatchObject({
      status: "optimal",
      actions: all(2),
      foundBy: "start",
    });
    const beaten = await solve(small, { startFrom: all(0) });
    expect([beaten.actions, beaten.foundBy]).toEqual([all(1), undefined]);
    expect(await solve(small, { startFrom: all(0), timeLimitMs: 0 })).toMatchObject({
      score: 18,
      stoppedBy: "time",
    });
  });

  test("refuses a bad start", async () => {
    await expect(solve(small, { startFrom: [1, 7] })).rejects.toThrow("illegal at move 2");
    await expect(solve(small, { startFrom: [1] })).rejects.toThrow("unfinished");
    await expect(solve(small, { startFrom: "11" })).rejects.toThrow("an array of actions");
  });

  test("repairs a bad start on request", async () => {
    expect(await solve(small, { startFrom: [2, 7, 2], repair: true, nodeLimit: 0 })).toMatchObject({
      actions: [2, 1, 2, 1, 1, 1],
      foundBy: "start",
    });
  });

  test("stops at a gap", async () => {
    const { gap, score, bound, stoppedBy } = await solve(huge, {
      strategy: "ida-star",
      startFrom: all(0, 60),
      stopAtGap: 0.7,
    });
    expect([stoppedBy, gap]).toEqual(["target", (score - bound) / score]);
    expect(gap).toBeLessThanOrEqual(0.7);
  });
});

test("a start is no improvement", async () => {
  const scores = [];
  await pool.solve(small, {
    strategy: "helped",
    startFrom: all(2),
    onImprove: ({ score }) => scores.push(score),
  });
  expect(scores).toEqual([]);
});

describe("an improver", () => {
  test("leaves the plan and the proof of a finished search to the workers", async () => {
    const result = await pool.solve(small, { strategy: "helped" });
    expect(result).toMatchObject({ status: "optimal", actions: all(1) });
    expect([result.foundBy, result.boundBy]).toEqual([undefined, undefined]);
  });

  test("meets a gap with its plan and its bound", async () => {
    const result = await pool.solve(huge, { strategy: "helped", stopAtGap: 0 });
    expect(result).toMatchObject({ status: "optimal", score: 120, foundBy: "beam", boundBy: "beam" });
  });

  test("does not end a search by its proof, which shows in the progress", async () => {
    const controller = new AbortController();
    const onProgress = ({ gap }) => gap === 0 && controller.abort();
    const result = await pool.solve(huge, { strategy: "helped", signal: controller.signal, onProgress });
    expect([controller.signal.aborted, result.status]).toEqual([true, "optimal"]);
  });

  test.each([0, 3, 100, 5000])("shares a limit of %i nodes", async (nodeLimit) => {
    const { stats } = await pool.solve(huge, { strategy: "narrow", nodeLimit });
    expect(stats.expanded).toBe(nodeLimit);
  });

  test("does not prepare the problem again", async () => {
    const job = digitsJob(6);
    const { seen } = await import(pathToFileURL(job.puzzle).href);
    await pool.solve(job, { strategy: "helped" });
    expect(seen.preparations).toBe(1);
  });

  test("fails the search if it throws", async () => {
    await expect(pool.solve(huge, { strategy: "hindered" })).rejects.toThrow("boom");
  });
});

describe.each(["solve", "solveOnOneThread"])("%s, where each call of actions makes new ones", (method) => {
  test.each([
    ["objects that hold functions", "({ digit, run: (sum) => sum + digit })", "move.run(sum)"],
    ["bare functions", "(sum) => sum + digit", "move(sum)"],
    ["instances that hide their content", "new Move(digit)", "move.run(sum)"],
  ])("takes %s", async (_, action, played) => {
    const source = `class Move { #digit; constructor(digit) { this.#digit = digit; } run(sum) { return sum + this.#digit; } }
      export default { name: "sums", description: "", parse: () => ({
        objective: "maximize", initial: [0, 0], maxDepth: 9, value: ([, sum]) => sum % 23,
        actions: () => [1, 2, 3, 5].map((digit) => ${action}), apply: ([moves, sum], move) => [moves + 1, ${played}],
      }) };`;
    const job = { puzzle: join(folderWith({ "sums.mjs": source }), "sums.mjs"), input: "" };
    const [helped, plain] = [{ nodeLimit: 1e7 }, { strategy: "dfs" }].map((options) =>
      pool[method](job, options),
    );
    const [{ status, score, state }, expected] = [await helped, await plain];
    expect([status, score, state]).toEqual(["optimal", 22, expected.state]);
  });
});
