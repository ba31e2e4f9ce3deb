import { formatCount, formatScore, formatTime } from "../dom.ts";
import type { Summary } from "../messages.ts";
import { type Status, statusOfResult } from "./statuses.ts";

/** Times that differ by less than a fifth and a millisecond are too close to call. */
const CLOSE_FACTOR = 1.2;
const CLOSE_MS = 1;
const ROUNDING = 1e-9;

export interface Advice {
  readonly strategy: string;
  readonly reason: string;
}

const isProof = ({ status }: Summary): boolean => status === "optimal" || status === "infeasible";

/** Lower is better, and no plan is worst. */
function costOf({ objective, score }: Summary): number {
  return score === undefined ? Infinity : objective === "minimize" ? score : -score;
}

function agree(one: Summary, other: Summary): boolean {
  const [a, b] = [costOf(one), costOf(other)];
  if (a === b || !Number.isFinite(a - b) || (Number.isInteger(a) && Number.isInteger(b))) return a === b;
  return Math.abs(a - b) <= ROUNDING * Math.max(1, Math.abs(a), Math.abs(b));
}

function least(rows: readonly Summary[], measure: (row: Summary) => number): Summary {
  return rows.reduce((best, row) => (measure(row) < measure(best) ? row : best));
}

/** Two proofs that differ, or a proof and a plan that beats it. */
function findConflict(rows: readonly Summary[]): string | undefined {
  const proof = rows.find(isProof);
  const rival =
    proof && rows.find((row) => !agree(row, proof) && (isProof(row) || costOf(row) < costOf(proof)));
  if (!proof || !rival) return undefined;
  const claim = (row: Summary): string =>
    `${row.strategy} ${isProof(row) ? "proves" : "finds"} ${row.score === undefined ? "that there is no solution" : formatScore(row.score)}`;
  return `${claim(proof)}, but ${claim(rival)}. A bound, key or dominance rule is wrong: press Check to find it.`;
}

/** The strategy to choose, unless the results give no ground for a choice. */
export function recommend(rows: readonly Summary[]): Advice | undefined {
  if (rows.length === 0 || findConflict(rows)) return undefined;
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
  const reason = `Of the ${close.length} fastest proofs, none took fewer nodes than its ${formatCount(stats.expanded)}.`;
  return { strategy, reason };
}

export function warningsAbout(rows: readonly Summary[]): string[] {
  const conflict = findConflict(rows);
  const inexact = rows.filter((row) => !isProof(row) && !row.stoppedBy && !row.unbounded);
  const isCutShort = (name: string): boolean => rows.some((row) => row.strategy === name && row.stoppedBy);
  return [
    ...(conflict ? [`The strategies disagree: ${conflict}`] : []),
    ...inexact.map(
      ({ strategy }) => `${strategy} is not exact: it ended without a proof, and may miss the best plan.`,
    ),
    ...["beam", "lns"]
      .filter(isCutShort)
      .map((name) => `${name} is not exact under a limit: it passes over states to find a good plan soon.`),
  ];
}

export function statusOfComparison(rows: readonly Summary[], total: number): Status {
  const work = `${rows.length} of ${total} strategies compared`;
  if (rows.length < total) return { headline: "Comparing…", work, done: rows.length / total };
  const conflict = findConflict(rows);
  if (conflict) return { headline: "The strategies disagree", meaning: conflict, work, tone: "fault" };
  const advice = recommend(rows);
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
