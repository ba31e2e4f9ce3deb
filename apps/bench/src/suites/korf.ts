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
  for (const [tables, atLeast] of [
    ["built in the run", 20],
    ["cached", 50],
  ] as const) {
    const { ms, lines, peakMb } = gridJson(["solve", "sliding-tiles"], tiles.join("\n"));
    demandEqual(
      "Korf's 100",
      lines.map(({ score }) => score),
      optimal,
    );
    const generated = sum(lines.map(({ stats }) => stats.generated));
    const detail = `Grid ${seconds(ms)}, ${Math.round(peakMb)} MB, ${generated} nodes; C++ ${seconds(projected)}, projected`;
    target(`Korf's 100, tables ${tables}, times as fast as C++`, projected / ms, { atLeast }, detail);
  }
}
