import type { MoveProgress } from "@grid/play";
import type { Puzzle } from "@grid/puzzle";
import { describeStop } from "../commands/verdict.ts";
import { showProgress, showsProgress } from "../terminal/output.ts";
import { QUIET_MS } from "../terminal/progress.ts";
import { compact, duration } from "../terminal/units.ts";
import type { AnyMove } from "./line.ts";

/** JSON has no infinite number, and a game may be worth one. */
export function jsonScore(score: number): number | string {
  return Number.isFinite(score) ? score : String(score);
}

/** A guess or an average, to the digits that a person would read. */
export function roughly(score: number): string {
  return String(Math.abs(score) >= 1000 ? Math.round(score) : Number(score.toPrecision(4)));
}

/** Why a move is no proof. */
export function describeDoubt(
  { stoppedBy, depth, strategy }: Pick<AnyMove, "stoppedBy" | "depth" | "strategy">,
  maxDepth: number | undefined,
): string {
  const reason = stoppedBy
    ? describeStop(stoppedBy)
    : depth >= (maxDepth ?? Infinity)
      ? "the depth limit was reached"
      : `${strategy} ended with no proof`;
  return `not proven: ${reason}; the score is an estimate`;
}

/** A move as `--json` prints it. `actions` are the names of its line. */
export function recordOf(plugin: Puzzle, move: AnyMove, actions: readonly string[]): Record<string, unknown> {
  return {
    puzzle: plugin.name,
    strategy: move.strategy,
    status: move.proven ? "optimal" : "feasible",
    score: jsonScore(move.score),
    proven: move.proven,
    action: actions[0] ?? null,
    actions,
    depth: move.depth,
    stoppedBy: move.stoppedBy ?? null,
    stats: move.stats,
  };
}

function describeProgress({ score, depth, preparing, stats }: MoveProgress<unknown>): string {
  const time = duration(stats.elapsedMs);
  if (preparing) return `${time}  ${preparing.task}  ${Math.floor(100 * preparing.done)}%`;
  const rate = `${compact((1000 * stats.expanded) / stats.elapsedMs)} nodes/s`;
  return `${time}  ${rate}  depth ${depth}  estimate ${roughly(score)}`;
}

/** An `onProgress` that keeps one line up to date, once a search has gone on for a while. */
export function moveProgressLine(label = ""): ((progress: MoveProgress<unknown>) => void) | undefined {
  if (!showsProgress()) return undefined;
  return (progress) => {
    if (progress.stats.elapsedMs >= QUIET_MS) showProgress(label + describeProgress(progress));
  };
}
