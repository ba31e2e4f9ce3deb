import { formatCount, formatScore, formatTime } from "../dom.ts";
import type { Standings, Summary } from "../messages.ts";
import { type Status, statusOfResult } from "./statuses.ts";

/** Times that differ by less than a fifth and a millisecond are too close to call. */
const CLOSE_FACTOR = 1.2;
const CLOSE_MS = 1;

export interface Advice {
  readonly strategy: string;
  readonly reason: string;
}

const isProof = ({ status }: Summary): boolean => status === "optimal" || status === "infeasible";

/** Lower is better, and no plan is worst. */
function costOf({ objective, score }: Summary): number {
  return score === undefined ? Infinity : objective === "minimize" ? score : -score;
}

function least(rows: readonly Summary[], measure: (row: Summary) => number): Summary {
  return rows.reduce((best, row) => (measure(row) < measure(best) ? row : best));
}

function describeConflict(conflict: readonly Summary[]): string {
  const claim = (row: Summary): string =>
    `${row.strategy} ${isProof(row) ? "proves" : "finds"} ${row.score === undefined ? "that there is no solution" : formatScore(row.score)}`;
  return `${conflict.map(claim).join(", but ")}. A bound, key or dominance rule is wrong: press Check to find it.`;
}

/** The strategy to choose, unless the results give no ground for a choice. */
export function recommend({ rows, conflict }: Standings): Advice | undefined {
  if (rows.length === 0 || conflict) return undefined;
  const proofs = rows.filter(isProof);
  if (proofs.length === 0) {
    const { strategy, score } = least(rows, costOf);
    const reason = "No strategy reached a proof, and none found a better plan than it.";
    return score === undefined ? undefined : { strategy, reason };
  }
  const fastest = least(proofs, ({ stats }) => stats.elapsedMs).stats.elapsedMs;
  const close = proofs.filter(({ stats }) => stats.elapsedMs <= CLOSE_FACTOR * fastest + CLOSE_MS);
  const { strategy, stats } = least(close, (row) => row.stats.expanded);
  if (proofs.length === 1) return { strategy, reason: "It alone reached a proof." };
  if (close.length === 1)
    return { strategy, reason: `Its proof was the fastest, at ${formatTime(fastest)}.` };
  // A slower row may have fewer nodes, so the claim names the rows that it is about.
  const names = new Intl.ListFormat("en-GB").format(close.map((row) => row.strategy));
  const reason = `The fastest proofs, by ${names}, are too close to call. Of those, it took the fewest nodes: ${formatCount(stats.expanded)}.`;
  return { strategy, reason };
}

export function warningsAbout({ rows, conflict }: Standings): string[] {
  const inexact = rows.filter((row) => !isProof(row) && !row.stoppedBy && !row.unbounded);
  const isCutShort = (name: string): boolean => rows.some((row) => row.strategy === name && row.stoppedBy);
  return [
    ...(conflict ? [`The strategies disagree: ${describeConflict(conflict)}`] : []),
    ...inexact.map(
      ({ strategy }) => `${strategy} is not exact: it ended without a proof, and may miss the best plan.`,
    ),
    ...["beam", "lns"]
      .filter(isCutShort)
      .map((name) => `${name} is not exact under a limit: it passes over states to find a good plan soon.`),
  ];
}

export function statusOfComparison(standings: Standings, total: number): Status {
  const { rows, conflict } = standings;
  const work = `${rows.length} of ${total} strategies compared`;
  if (rows.length < total) return { headline: "Comparing…", work, done: rows.length / total };
  if (conflict)
    return { headline: "The strategies disagree", meaning: describeConflict(conflict), work, tone: "fault" };
  const advice = recommend(standings);
  const chosen = rows.find(({ strategy }) => strategy === advice?.strategy);
  if (!advice || !chosen)
    return {
      headline: "No plan found",
      meaning: "No strategy found one within the limits.",
      work,
      tone: "unproven",
    };
  const { headline, tone } = statusOfResult(chosen);
  return { headline, meaning: `Choose ${advice.strategy}. ${advice.reason}`, work, tone };
}
