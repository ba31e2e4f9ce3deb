import { expect, test, vi } from "vitest";

const EASY = [1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const HARD = [0, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 1, 2];
const LARGE = "1 4 5 8 9 12 13";

/** What `auto` settles on, or starts to build, in a thread that has no tables yet. */
async function choice({
  board = HARD,
  lookups = 0,
  hardBoards = 20,
  guided = HARD,
  cached = [6, 3],
  casesToCome = 0,
  ...limits
}) {
  vi.resetModules();
  const { slidingTiles } = await import("./problem.ts");
  const { chooseTables } = await import("./choose-tables.ts");
  const load = (name) => {
    const tiles = name.split("-").length - 4;
    return cached.includes(tiles) ? new Uint8Array(16 ** tiles / 2) : undefined;
  };
  const work = chooseTables("auto", {
    plain: slidingTiles(board, { heuristic: "manhattan" }),
    limits: { memoryLimitBytes: 2 ** 30, timeLimitMs: Infinity, ...limits },
    host: { cache: { load, save() {} }, casesToCome },
    workload: { lookups, hardBoards },
    guidedBy: () => slidingTiles(guided, { heuristic: "manhattan" }),
  });
  for (;;) {
    const { done, value } = work.next();
    if (done) return value.large ? "large" : value.small ? "small" : "none";
    if (value) return value.task.endsWith(LARGE) ? "builds large" : "builds small";
  }
}

test.each([
  ["an easy board", { board: EASY, lookups: 1e9, cached: [7, 6, 3] }, "none"],
  ["a first hard board", { cached: [] }, "builds small"],
  ["a first hard board, with every table cached", { cached: [7, 6, 3] }, "large"],
  ["a first hard board of very many", { cached: [], casesToCome: 99 }, "builds large"],
  ["a first hard board of a few", { cached: [], casesToCome: 9 }, "builds small"],
  ["an easy board of very many", { board: EASY, cached: [], casesToCome: 99 }, "none"],
  ["some work", { lookups: 5e6 }, "small"],
  ["hardly any time, with every table cached", { timeLimitMs: 100, cached: [7, 6, 3] }, "small"],
  [
    "a shuffled 24-puzzle, with little time",
    { board: [...Array(25).keys()].reverse(), timeLimitMs: 500, cached: [] },
    "none",
  ],
  ["much work", { lookups: 1e9 }, "builds large"],
  [
    "one hard board, then one that the small tables solve",
    { lookups: 1e9, hardBoards: 1, guided: EASY },
    "small",
  ],
  ["one hard board, then one that they do not", { lookups: 1e9, hardBoards: 1 }, "builds large"],
  ["a series, then a board that the small tables solve", { lookups: 1e9, guided: EASY }, "builds large"],
  ["much work, with little time", { lookups: 1e9, timeLimitMs: 5000 }, "small"],
  ["much work, with little memory", { lookups: 1e9, memoryLimitBytes: 2 ** 27 }, "small"],
  ["hardly any memory", { memoryLimitBytes: 2 ** 24 }, "none"],
])("auto suits its tables to %s", async (_, situation, expected) => {
  expect(await choice(situation)).toBe(expected);
});
