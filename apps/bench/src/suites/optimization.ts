import { hasData, isPicked } from "../inputs.ts";
import { machineScale } from "../machine-scale.ts";
import { type Instance, instances, RESULTS } from "../optimization/instances.ts";
import {
  nameOf,
  percentAbove,
  REFERENCE_LIMIT_MS,
  type Run,
  rpidSeconds,
  runOn,
} from "../optimization/runs.ts";
import {
  expansionRatio,
  reportDistances,
  reportExpansions,
  reportPlans,
  reportProofs,
  reportProofTimes,
} from "../optimization/targets.ts";
import { header, row, seconds } from "../report.ts";

/** `aStar` is stopped at this many times RPID's count. */
const PATIENCE = 10;

/** RPID's model of tardiness differs, so only its plans are comparable. */
const hasSameModel = ({ family }: Instance): boolean => family !== "tardiness";

function runAuto(picked: readonly Instance[], scale: number): Run[] {
  const shownTime = (ms = Infinity): string => (ms < Infinity ? seconds(ms) : "");
  const shownGap = (optimum: number, score?: number): string =>
    score === undefined ? "" : `${percentAbove(optimum, score).toFixed(2)}%`;
  header(["Instance", "Status", "Score", "Above", "First plan", "Proof", "RPID's proof", "RPID above"]);
  return picked.map((instance) => {
    const run = runOn(instance, { strategy: "auto", timeLimitMs: REFERENCE_LIMIT_MS * scale });
    row([
      nameOf(run),
      run.status,
      run.score,
      shownGap(run.optimum, run.score),
      shownTime(run.firstPlanMs),
      shownTime(run.status === "optimal" ? run.ms : undefined),
      shownTime(1000 * scale * rpidSeconds(run)),
      shownGap(run.optimum, run.cabsScore),
    ]);
    return run;
  });
}

function runAStar(picked: readonly Instance[]): Run[] {
  header(["Instance", "Status", "aStar expands", "RPID's A*", "Ratio"]);
  return picked.flatMap((instance) => {
    const { aStarExpanded = 0 } = instance;
    if (aStarExpanded === 0) return [];
    const run = runOn(instance, { strategy: "a-star", nodeLimit: PATIENCE * aStarExpanded });
    row([nameOf(run), run.status, run.expanded, aStarExpanded, expansionRatio(run).toFixed(2)]);
    return [run];
  });
}

export function optimization(): void {
  if (!hasData(RESULTS)) return;
  const picked = instances().filter((instance) => isPicked(nameOf(instance)));
  if (picked.length === 0) return;
  const scale = machineScale();
  console.log(`One thread and ${seconds(REFERENCE_LIMIT_MS * scale)} each. RPID's times are scaled alike.\n`);
  const runs = runAuto(picked, scale);
  console.log();
  const aStarRuns = runAStar(picked.filter(hasSameModel));
  console.log();
  reportPlans(runs, scale);
  reportProofs(runs.filter(hasSameModel));
  reportProofTimes(runs.filter(hasSameModel), scale);
  reportExpansions(aStarRuns);
  reportDistances(runs);
}
