import { Pool } from "@grid/parallel";
import { scorePlan, solve } from "@grid/search";
import { afterAll, expect, test } from "vitest";
import { moduleOf, TOUR } from "./modules.fixture.ts";

const pool = new Pool({ threads: 2 });
afterAll(() => pool.close());

const module = moduleOf(TOUR);
const { default: tour } = await import(module);
const HOUR = 3_600_000;

test.each([true, false])("a finished search has the plan of one thread, with a key: %s", async (hasKey) => {
  const input = { towns: hasKey ? 15 : 10, hasKey };
  const { status, actions } = solve(tour(input), { timeLimitMs: HOUR });
  expect(await pool.solve({ module, input }, { timeLimitMs: HOUR })).toMatchObject({ status, actions });
});

test("a spare thread reaches a target while the caller's is slow", async () => {
  const input = { towns: 30, hasKey: true, slowMs: 20 };
  const scores = [];
  const onImprove = ({ score }) => scores.push(score);
  const result = await pool.solve({ module, input }, { stopAt: 29 * 209, onImprove });
  expect(result).toMatchObject({ status: "feasible", score: 29 * 209, stoppedBy: "target", foundBy: "lns" });
  expect(scorePlan(tour(input), result.actions)).toMatchObject({ isComplete: true, score: result.score });
  expect(scores).toEqual([...new Set(scores)].sort((a, b) => b - a));
});

test("what stays on one thread says so, and a node limit still gives one result", async () => {
  const input = { towns: 30, hasKey: true };
  const options = { nodeLimit: 30_000, timeLimitMs: HOUR };
  const { actions, hints } = await pool.solve({ module, input }, options);
  expect([actions, hints.at(-1)]).toEqual([solve(tour(input), options).actions, "auto runs on one thread"]);
});

test("what a spare thread throws fails the search", async () => {
  const faulty = moduleOf(
    TOUR.replace("return left;", 'if (!isMainThread) throw new RangeError("boom"); return left;'),
  );
  const solving = pool.solve({ module: faulty, input: { towns: 40, hasKey: true } }, { timeLimitMs: HOUR });
  await expect(solving).rejects.toThrow("boom");
});
