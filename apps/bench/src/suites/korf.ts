import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hasData, readColumns } from "../inputs.ts";
import { compileBaseline, GRID, gridJson, medians, SCRATCH, type Timed, time } from "../processes.ts";
import { demandEqual, figure, seconds, sum, target } from "../report.ts";

import { speedUp } from "../threads/speed-up.ts";

const DATA = "data/korf100.tsv";
/** What the baseline generates on the whole set. It is timed on the first few boards, and projected. */
const BASELINE_NODES = 36_302_807_931;
const TIMED_BOARDS = 4;
/** With the Manhattan distance, both sides solve only this many, which take about 300 million nodes. */
const MANHATTAN_BOARDS = 2;
const ROUNDS = 3;

/** Some of the boards, as input, and their optimal lengths. */
interface Boards {
  readonly input: string;
  readonly optimal: readonly string[];
}

/** A side of a comparison. It keeps the figures of its last run. */
interface Solver {
  run(): Timed;
  nodes: number;
  peakMb: number;
}

function boardsOf(count = 100): Boards {
  const { tiles, optimal } = readColumns(DATA);
  return { input: tiles.slice(0, count).join("\n"), optimal: optimal.slice(0, count) };
}

function baselineOn({ input, optimal }: Boards): Solver {
  const binary = compileBaseline("fifteen");
  const solver = { run, nodes: 0, peakMb: 0 };
  function run(): Timed {
    const timed = time([binary], input);
    const lines = timed.stdout.trim().split("\n");
    const column = (at: number): number[] => lines.map((line) => Number(line.split(" ")[at]));
    demandEqual("Korf's 100 in C++", column(0), optimal);
    solver.nodes = sum(column(1));
    return timed;
  }
  return solver;
}

function gridOn({ input, optimal }: Boards, tables: "built" | "cached", flags: string[] = []): Solver {
  const solver = { run, nodes: 0, peakMb: 0 };
  function run(): Timed {
    if (tables === "built") rmSync(join(SCRATCH, "grid"), { recursive: true, force: true });
    const timed = gridJson(["solve", "sliding-tiles", ...flags], input);
    const scores = timed.lines.map(({ score }) => score);
    demandEqual("Korf's 100", scores, optimal);
    solver.nodes = sum(timed.lines.map(({ stats }) => stats.generated));
    solver.peakMb = Math.round(timed.peakMb);
    return timed;
  }
  return solver;
}

function mediansOf(...solvers: Solver[]): number[] {
  const runs = solvers.map(({ run }) => run);
  return medians(ROUNDS, runs);
}

/** Grid's pattern databases against the baseline's Manhattan distance. */
export function korf(): void {
  if (!hasData(DATA)) return;
  const baseline = baselineOn(boardsOf(TIMED_BOARDS));
  const [built, cached] = [gridOn(boardsOf(), "built"), gridOn(boardsOf(), "cached")];
  const [baselineMs, builtMs, cachedMs] = mediansOf(baseline, built, cached);
  const projected = (baselineMs * BASELINE_NODES) / baseline.nodes;
  for (const [tables, { peakMb, nodes }, ms, atLeast] of [
    ["built", built, builtMs, 30],
    ["cached", cached, cachedMs, 50],
  ] as const) {
    const work = `Korf's 100, tables ${tables}, times as fast as C++ with the Manhattan distance`;
    const detail = `Grid ${seconds(ms)}, ${peakMb} MB, ${nodes} nodes; C++ ${seconds(projected)}, projected`;
    target(work, projected / ms, { atLeast }, detail);
  }
}

/** The same heuristic on both sides, which shows what the language and the engine cost. */
export function korfManhattan(): void {
  if (!hasData(DATA)) return;
  const baseline = baselineOn(boardsOf(MANHATTAN_BOARDS));
  const ours = gridOn(boardsOf(MANHATTAN_BOARDS), "built", ["--heuristic", "manhattan"]);
  const [baselineMs, ms] = mediansOf(baseline, ours);
  figure(
    `Korf's first ${MANHATTAN_BOARDS} boards, the Manhattan distance on both sides, times as slow as C++`,
    ms / baselineMs,
    `Grid ${seconds(ms)}, ${ours.nodes} nodes; C++ ${seconds(baselineMs)}, ${baseline.nodes} nodes`,
  );
}

export function korfOnThreads(): void {
  if (!hasData(DATA)) return;
  const boards = boardsOf();
  const file = join(SCRATCH, "korf.txt");
  writeFileSync(file, boards.input);
  const work = "Korf's 100, tables built";
  // Each process has an empty cache of its own.
  const script = `XDG_CACHE_HOME=$(mktemp -d "$XDG_CACHE_HOME/korf-XXXXXX"); "$@"; rm -r "$XDG_CACHE_HOME"`;
  const command = ["sh", "-c", script, "sh", process.execPath, GRID, "solve", "sliding-tiles", file];
  speedUp(work, (threads) => [...command, "--threads", String(threads)], 0.85);
  const [one, two] = ["1", "2"].map((count) => gridOn(boards, "built", ["--threads", count]));
  for (const solver of [one, two]) solver.run();
  const peaks = `${two.peakMb} MB against ${one.peakMb} MB`;
  target(`${work}, more MB at the peak on 2 threads`, two.peakMb - one.peakMb, { atMost: 100 }, peaks);
}
