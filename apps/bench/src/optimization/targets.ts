import { geometricMean, mean, seconds, target } from "../report.ts";
import { nameOf, percentAbove, type Run, rpidSeconds } from "./runs.ts";

const PROMPT_MS = 500;
const PROMPT_SHARE = 115 / 121;
/** Shorter proofs are too near the precision of RPID's published times. */
const LEAST_SECONDS = 0.2;
const MOST_PERCENT_ABOVE = { tsptw: 0.5, sop: 4, tardiness: 2 };

const isProven = ({ status }: Run): boolean => status === "optimal";
const isProvenByRpid = (run: Run): boolean => rpidSeconds(run) < Infinity;

export function reportPlans(runs: readonly Run[], scale: number): void {
  const planned = runs.filter(({ score }) => score !== undefined).length;
  const byRpid = runs.filter(({ cabsScore }) => cabsScore !== undefined).length;
  const detail = `RPID ${byRpid} by its beam search`;
  target(`instances with a plan, of ${runs.length}`, planned, { atLeast: runs.length }, detail);
  target(
    `instances with a plan within ${seconds(PROMPT_MS * scale)}`,
    runs.filter(({ firstPlanMs = Infinity }) => firstPlanMs <= PROMPT_MS * scale).length,
    { atLeast: Math.round(PROMPT_SHARE * runs.length) },
    "RPID's first plans were not timed",
  );
}

export function reportProofs(runs: readonly Run[]): void {
  const byRpid = runs.filter(isProvenByRpid).length;
  const work = `proven, of the ${runs.length} outside tardiness`;
  target(work, runs.filter(isProven).length, { atLeast: byRpid }, `RPID ${byRpid}`);
}

/** A search that ended with no proof counts with the time that it had, and the detail says how many did. */
function proofTimes(
  runs: readonly Run[],
  scale: number,
  theirSeconds: (run: Run) => number,
): { ratio: number; detail: string } | undefined {
  const long = runs.filter((run) => theirSeconds(run) >= LEAST_SECONDS && theirSeconds(run) < Infinity);
  if (long.length === 0) return undefined;
  const unproven = long.filter((run) => !isProven(run)).length;
  return {
    ratio: geometricMean(long.map((run) => run.ms / (1000 * scale * theirSeconds(run)))),
    detail: `geometric mean of ${long.length}, of which ${unproven} are unproven and count as the time spent`,
  };
}

export function reportProofTimes(runs: readonly Run[], scale: number): void {
  const best = proofTimes(runs, scale, rpidSeconds);
  if (best) target("time to a proof over RPID's", best.ratio, { atMost: 1.5 }, `RPID 1; ${best.detail}`);
  const beam = proofTimes(runs, scale, ({ cabsSeconds = Infinity }) => cabsSeconds);
  if (beam)
    console.log(`       over that of its beam search alone: ${beam.ratio.toFixed(2)} (${beam.detail})`);
}

export function reportDistances(runs: readonly Run[]): void {
  const meanAbove = (some: readonly Run[], scoreOf: (run: Run) => number | undefined): number =>
    some.length === 0 ? 0 : mean(some.map((run) => percentAbove(run.optimum, scoreOf(run))));
  for (const [family, atMost] of Object.entries(MOST_PERCENT_ABOVE)) {
    const members = runs.filter((run) => run.family === family);
    if (members.length === 0) continue;
    const ours = members.filter((run) => !isProven(run));
    const theirs = members.filter((run) => !isProvenByRpid(run));
    target(
      `${family}, mean % above the optimum on the ${ours.length} unproven`,
      meanAbove(ours, ({ score }) => score),
      { atMost },
      `RPID ${meanAbove(theirs, ({ cabsScore }) => cabsScore).toFixed(1)} on its ${theirs.length}, ` +
        `where Grid has ${meanAbove(theirs, ({ score }) => score).toFixed(1)}`,
    );
  }
}

export function expansionRatio({ expanded, aStarExpanded = Number.NaN }: Run): number {
  return expanded / aStarExpanded;
}

export function reportExpansions(runs: readonly Run[]): void {
  if (runs.length === 0) return;
  const [worst] = runs.toSorted((a, b) => expansionRatio(b) - expansionRatio(a));
  target(
    "states that aStar expands over RPID's A*, at worst",
    runs.every(isProven) ? expansionRatio(worst) : Infinity,
    { atMost: 1.1 },
    `RPID 1; worst on ${nameOf(worst)}; ${runs.filter(isProven).length} of ${runs.length} proven; ` +
      `geometric mean ${geometricMean(runs.map(expansionRatio)).toFixed(2)}`,
  );
}
