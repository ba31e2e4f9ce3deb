import { rmSync } from "node:fs";
import { join } from "node:path";
import { hasData, readColumns } from "../inputs.ts";
import { compileBaseline, gridJson, SCRATCH, time } from "../processes.ts";
import { demandEqual, seconds, sum, target } from "../report.ts";

/** What the baseline generates on the whole set. It is timed on the first few boards, and projected. */
const BASELINE_NODES = 36_302_807_931;
const TIMED_BOARDS = 4;

export function korf(): void {
  if (!hasData("data/korf100.tsv")) return;
  const { tiles, optimal } = readColumns("data/korf100.tsv");
  const sample = time([compileBaseline("fifteen")], tiles.slice(0, TIMED_BOARDS).join("\n"));
  const nodes = sum(
    sample.stdout
      .trim()
      .split("\n")
      .map((line) => Number(line.split(" ")[1])),
  );
  const projected = (sample.ms * BASELINE_NODES) / nodes;

  rmSync(join(SCRATCH, "grid"), { recursive: true, force: true });
  const runs = [
    ["auto", "built in the run", 20],
    ["auto", "cached", 50],
    ["large-patterns", "built in the run", 10],
    ["large-patterns", "cached", 50],
  ] as const;
  for (const [heuristic, tables, atLeast] of runs) {
    const { ms, lines, peakMb } = gridJson(
      ["solve", "sliding-tiles", "--heuristic", heuristic],
      tiles.join("\n"),
    );
    demandEqual(
      "Korf's 100",
      lines.map(({ score }) => score),
      optimal,
    );
    const generated = sum(lines.map(({ stats }) => stats.generated));
    const detail = `Grid ${seconds(ms)}, ${Math.round(peakMb)} MB, ${generated} nodes; C++ ${seconds(projected)}, projected`;
    target(
      `Korf's 100, ${heuristic}, tables ${tables}, times as fast as C++`,
      projected / ms,
      { atLeast },
      detail,
    );
  }
}
