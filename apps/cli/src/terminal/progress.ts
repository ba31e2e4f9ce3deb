import type { Progress, Stats } from "@grid/search";
import { noteOnce, showProgress, showsProgress } from "./output.ts";
import { compact, decimal, duration, grouped, percent } from "./units.ts";

/** A search shows no progress until it has gone on for this long. */
export const QUIET_MS = 300;

function describeProgress({ score, bound, gap, preparing, stats }: Progress): string {
  const time = duration(stats.elapsedMs);
  if (preparing) return `${time}  ${preparing.task}  ${Math.floor(100 * preparing.done)}%`;
  const rate = `${compact((1000 * stats.expanded) / stats.elapsedMs)} nodes/s`;
  const apart = gap === undefined ? "" : `  gap ${percent(gap)}`;
  return `${time}  ${rate}  best ${score === undefined ? "none" : decimal(score)}  bound ${bound === undefined ? "unknown" : decimal(bound)}${apart}`;
}

/** An `onProgress` that keeps one line up to date, once a search has gone on for a while. */
export function progressLine(label = ""): ((progress: Progress) => void) | undefined {
  if (!showsProgress()) return undefined;
  return (progress) => {
    // A hint is too long for the line, so it stays above it.
    for (const hint of progress.hints ?? []) noteOnce(hint);
    if (progress.stats.elapsedMs >= QUIET_MS) showProgress(label + describeProgress(progress));
  };
}

export function describeStats(stats: Stats): string {
  const rules = Object.entries(stats.prunedBy).map(([rule, count]) => `${rule} ${grouped(count)}`);
  return [
    `expanded ${grouped(stats.expanded)}`,
    `generated ${grouped(stats.generated)}`,
    `pruned ${grouped(stats.pruned)}${rules.length > 0 ? ` (${rules.join(", ")})` : ""}`,
    `memo hits ${grouped(stats.memoHits)}`,
    `depth ${grouped(stats.maxDepth)}`,
    `memory ${(stats.peakBytes / 2 ** 20).toFixed(1)} MB`,
    `time ${duration(stats.elapsedMs)}`,
  ].join(", ");
}
