import { rmSync } from "node:fs";
import { join } from "node:path";
import { hasData, readColumns } from "../inputs.ts";
import { compileBaseline, gridJson, medians, SCRATCH, type Timed, time } from "../processes.ts";
import { demandEqual, seconds, sum, target } from "../report.ts";

/** What the baseline generates on the whole set. It is timed on the first few boards, and projected. */
const BASELINE_NODES = 36_302_807_931;
const TIMED_BOARDS = 4;
const ROUNDS = 3;

export function korf(): void {
  if (!hasData("data/korf100.tsv")) return;
  const { tiles, optimal } = readColumns("data/korf100.tsv");
  const binary = compileBaseline("fifteen");
  const baseline = (): Timed => {
    const run = time([binary], tiles.slice(0, TIMED_BOARDS).join("\n"));
    const lines = run.stdout.trim().split("\n");
    return { ...run, ms: (run.ms * BASELINE_NODES) / sum(lines.map((line) => Number(line.split(" ")[1]))) };
  };
  const work: Record<string, string> = {};
  const ours = (tables: "built" | "cached") => (): Timed => {
    if (tables === "built") rmSync(join(SCRATCH, "grid"), { recursive: true, force: true });
    const run = gridJson(["solve", "sliding-tiles"], tiles.join("\n"));
    demandEqual(
      "Korf's 100",
      run.lines.map(({ score }) => score),
      optimal,
    );
    work[tables] =
      `${Math.round(run.peakMb)} MB, ${sum(run.lines.map(({ stats }) => stats.generated))} nodes`;
    return run;
  };

  const [projected, built, cached] = medians(ROUNDS, [baseline, ours("built"), ours("cached")]);
  for (const [tables, ms, atLeast] of [
    ["built", built, 20],
    ["cached", cached, 50],
  ] as const) {
    const detail = `Grid ${seconds(ms)}, ${work[tables]}; C++ ${seconds(projected)}, projected`;
    target(`Korf's 100, tables ${tables}, times as fast as C++`, projected / ms, { atLeast }, detail);
  }
}
