import type { Progress, Stats, StopReason } from "@grid/search";
import { formatCount, formatScore, formatTime } from "../dom.ts";
import type { Fault, MoveSummary, Summary } from "../messages.ts";

/** What the page says of a search. Only a proof has the word "optimal" in it. */
export interface Status {
  readonly headline: string;
  /** What that means. */
  readonly meaning?: string;
  /** Figures, which may change too often to be read aloud. */
  readonly work?: string;
  readonly hints?: readonly string[];
  /** The share that is done of a task whose end is known. */
  readonly done?: number;
  readonly tone?: "proven" | "unproven" | "fault";
}

export const STOPS: Readonly<Record<StopReason, string>> = {
  time: "The time limit stopped the search.",
  nodes: "The node limit stopped the search.",
  memory: "The memory limit stopped the search.",
  signal: "You stopped the search.",
  target: "The search stopped at its target.",
};

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const join = (separator: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(separator);
const percent = (share: number): string => `${Number((100 * share).toPrecision(2))}%`;

function describeWork({ expanded, pruned, elapsedMs }: Stats): string {
  return `${formatCount(expanded)} expanded · ${formatCount(pruned)} cut · ${formatTime(elapsedMs)}`;
}

function describeBound({ objective }: Summary, bound: number): string {
  return `no plan scores ${objective === "minimize" ? "less" : "more"} than ${formatScore(bound)}`;
}

export function statusOfProgress({ score, bound, gap, preparing, hints, stats }: Progress): Status {
  const soFar = score !== undefined && `${formatScore(score)} so far`;
  if (preparing) {
    const { task, done } = preparing;
    return {
      headline: join(" ", "Preparing…", soFar),
      work: `${capitalize(task)}: ${Math.floor(100 * done)}%`,
      done,
    };
  }
  return {
    headline: join(" ", "Searching…", soFar),
    work: join(
      " · ",
      Number.isFinite(bound) && `bound ${formatScore(bound as number)}`,
      gap !== undefined && `gap ${percent(gap)}`,
      describeWork(stats),
    ),
    hints,
  };
}

function verdictOf(summary: Summary): Status {
  const { status, score, bound, gap, strategy, stoppedBy, unbounded } = summary;
  if (status === "infeasible")
    return { headline: "No solution", meaning: "Proven: no plan reaches a goal.", tone: "proven" };
  if (status === "optimal" && score !== undefined) {
    const meaning = `Proven: ${describeBound(summary, score)}.`;
    return { headline: `${formatScore(score)} · optimal`, meaning, tone: "proven" };
  }
  if (unbounded) {
    const meaning = "A cycle improves the score without end. A maxDepth would bound it.";
    return { headline: "No best score", meaning, tone: "unproven" };
  }
  const meaning = join(
    " ",
    stoppedBy ? STOPS[stoppedBy] : `${strategy} is not exact: it ended without a proof.`,
    score === undefined ? "A plan may still exist." : "A better plan may exist.",
    Number.isFinite(bound) &&
      `${capitalize(describeBound(summary, bound as number))}${gap === undefined ? "" : `, a gap of ${percent(gap)}`}.`,
  );
  const headline = score === undefined ? "No plan found" : `${formatScore(score)} · best so far, not proven`;
  return { headline, meaning, tone: "unproven" };
}

export function statusOfResult(summary: Summary): Status {
  const { strategy, foundBy, hints, stats } = summary;
  const work = join(" · ", strategy, foundBy && `plan from ${foundBy}`, describeWork(stats));
  return { ...verdictOf(summary), work, hints };
}

/** The same in a word or two, for a table. */
export function outcomeOf({ status, stoppedBy, unbounded }: Summary): string {
  if (status === "optimal") return status;
  if (status === "infeasible") return "no solution";
  if (unbounded) return "no best score";
  const why = stoppedBy ? `out of ${stoppedBy}` : "not exact";
  return `${status === "feasible" ? "not proven" : "no plan"}, ${why}`;
}

export function statusOfMove(summary: MoveSummary, isFinal: boolean): Status {
  const { move, score, proven, depth, strategy, stoppedBy, stats } = summary;
  const work = `${strategy} · depth ${depth} · ${describeWork(stats)}`;
  if (!isFinal) return { headline: move === undefined ? "Searching…" : `Searching… ${move} so far`, work };
  const headline = move === undefined ? "No move to choose" : `Best move: ${move}`;
  if (proven) {
    const meaning = `Proven: with best play, the position is worth ${formatScore(score)} to max.`;
    return { headline: `${headline} · optimal`, meaning, work, tone: "proven" };
  }
  const why = stoppedBy ? STOPS[stoppedBy] : `${strategy} ended without a proof.`;
  const meaning = `${why} The position seems worth ${formatScore(score)} to max.`;
  return { headline: `${headline} · not proven`, meaning, work, tone: "unproven" };
}

/** A proof about the visitor's code is only as sound as that code. */
export function withProviso(status: Status, subject: "problem" | "game"): Status {
  if (status.tone !== "proven") return status;
  const proviso = `The proof rests on your ${subject}'s promises, such as its bounds and its key. Check tests them.`;
  return { ...status, meaning: join(" ", status.meaning, proviso) };
}

export function statusOfFindings(count: number): Status {
  if (count === 0) return { headline: "No faults found", tone: "proven" };
  return { headline: `${count} ${count === 1 ? "fault" : "faults"} found`, tone: "fault" };
}

export function statusOfFault({ message, place }: Fault): Status {
  const trouble = place?.source === "input" ? "Cannot read" : "Error on";
  return {
    headline: place ? `${trouble} line ${place.line}` : "Cannot run this",
    meaning: place ? message.replace(`line ${place.line}: `, "") : message,
    tone: "fault",
  };
}

export function outOfDate({ headline }: Status): Status {
  return {
    headline: "Out of date",
    meaning: "The settings have changed since the last result. Press Solve to renew it.",
    work: `It was: ${headline}`,
  };
}
