import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FAMILIES } from "../deadline/models.ts";
import { boards2048, isPicked, randomBoard } from "../inputs.ts";
import { GRID, gridJson, inProject, medians, SCRATCH, time } from "../processes.ts";
import { figure, geometricMean, seconds, sum, target } from "../report.ts";
import type { Input } from "../threads/problems.ts";
import { speedUp } from "../threads/speed-up.ts";

const STACKS = [
  [0, 2, 4, 1, 6, 3, 8, 11, 5, 10, 7, 9, 13, 12],
  [3, 12, 7, 0, 9, 14, 5, 1, 11, 16, 6, 13, 2, 8, 15, 4, 10],
  [3, 12, 7, 17, 0, 9, 14, 5, 1, 11, 16, 6, 13, 2, 8, 15, 4, 10],
  [3, 12, 7, 17, 0, 9, 14, 5, 18, 1, 11, 16, 6, 13, 2, 8, 15, 4, 10],
];
const DEADLINE_SEEDS = [1, 2];
const DEADLINES_MS = [1000, 3000];

interface Search {
  readonly args: string[];
  readonly input: string;
}

export const LONG_2048: Search = {
  args: ["solve", "2048", "--moves", "17"],
  input: randomBoard(2, 20, 1, 7),
};

const QUEENS: Search = { args: ["count", inProject("docs/examples/queens.ts")], input: "15" };

/** The input is in a file, so that two processes can read it. */
function commandOf({ args, input }: Search): (threads: number) => string[] {
  const file = join(mkdtempSync(join(SCRATCH, "input-")), "case.txt");
  writeFileSync(file, input);
  return (threads) => [process.execPath, GRID, ...args, file, "--threads", String(threads)];
}

function jobCommand(input: Input, options: object): string[] {
  return [
    process.execPath,
    inProject("apps/bench/dist/threads/main.js"),
    JSON.stringify({ input, ...options }),
  ];
}

function resultOf(input: Input, options: object): { score?: number; stats: { expanded: number } } {
  return JSON.parse(time(jobCommand(input, options)).stdout);
}

function pancakes(): void {
  const strategy = "ida-star";
  for (const stack of STACKS) {
    const [one, two] = [1, 2].map((threads) => resultOf({ stack }, { strategy, threads }).stats.expanded);
    target(
      `IDA* on ${stack.length} pancakes, nodes of 2 threads over one`,
      two / one,
      { atMost: 1.2 },
      `${two} against ${one}`,
    );
  }
  const planOf = (stdout: string): string => JSON.parse(stdout).actions.join();
  // The others end too soon to be timed.
  for (const stack of STACKS.slice(-2))
    speedUp(
      `IDA* on ${stack.length} pancakes`,
      (threads) => jobCommand({ stack }, { strategy, threads }),
      0.9,
      planOf,
    );
}

function deadline(ms: number): void {
  const longerMs = 1.7 * ms;
  const ratios = Object.keys(FAMILIES).flatMap((family) =>
    DEADLINE_SEEDS.map((seed) => {
      const scoreOf = (threads: number, timeLimitMs: number): number =>
        resultOf({ family, seed }, { threads, timeLimitMs }).score ?? Infinity;
      const two = scoreOf(2, ms);
      return [two / scoreOf(1, longerMs), two / scoreOf(1, ms)];
    }),
  );
  const planned = ratios.filter((pair) => pair.every((ratio) => ratio > 0 && ratio < Infinity));
  const [overLonger, overSame] = [0, 1].map((at) => geometricMean(planned.map((pair) => pair[at])));
  const detail = `the ${planned.length} of ${ratios.length} tasks where all runs have a plan`;
  target(
    `the score of 2 threads in ${seconds(ms)}, over that of one in ${seconds(longerMs)}`,
    overLonger,
    { atMost: 1 },
    detail,
  );
  figure("the same, over that of one in as long", overSame, detail);
}

function checkpoint(): void {
  const command = commandOf(QUEENS)(2);
  const withFile = (): string[] => [
    ...command,
    "--checkpoint",
    join(mkdtempSync(join(SCRATCH, "count-")), "queens.grid"),
  ];
  const [plain, kept] = medians(3, [() => time(command), () => time(withFile())]);
  target(
    "the cost of a checkpoint, %",
    100 * (kept / plain - 1),
    { atMost: 3 },
    `${seconds(kept)} against ${seconds(plain)}`,
  );
}

function manyThreads(): void {
  const boards = boards2048();
  const [one, many] = ["1", "16"].map((count) =>
    sum(
      boards.map(
        (board) =>
          gridJson(["solve", "2048", "--moves", "15", "--threads", count], board).lines[0].stats.expanded,
      ),
    ),
  );
  target(
    "nodes expanded by 16 threads over one, 2048 at 15 moves",
    many / one,
    { atMost: 1.5 },
    `${many} against ${one}`,
  );
}

export function threads(): void {
  const parts = {
    "2048": () => speedUp("2048 at 17 moves", commandOf(LONG_2048), 0.9),
    count: () => speedUp("count of 15 queens", commandOf(QUEENS), 0.9),
    pancakes,
    deadline: () => DEADLINES_MS.forEach(deadline),
    checkpoint,
    many: manyThreads,
  };
  for (const [name, measure] of Object.entries(parts)) if (isPicked(name)) measure();
}
