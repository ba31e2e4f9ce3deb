import { aStar, auto, builtInStrategies, solve } from "@grid/search";
import { attempt } from "../attempts/attempt.ts";
import { type Benchmark, spread } from "../attempts/spread.ts";
import { DRAFTS } from "../cold/drafts.ts";
import { isPicked } from "../inputs.ts";
import { demandEqual, header, mean, row, seconds, sum, target } from "../report.ts";

const LEAST_MS = 200;
const LONGEST_MS = 60_000;
const RIVALS = builtInStrategies()
  .map(({ name }) => name)
  .filter((name) => name !== "auto");

interface Proof {
  readonly strategy: string;
  /** `Infinity` if there is no proof within the limit. */
  readonly ms: number;
  readonly scores?: readonly (number | undefined)[];
}

function prove({ name, subject, optima }: Benchmark, strategy: string, timeLimitMs: number): Proof {
  const attempts = attempt({ subject, strategy, timeLimitMs });
  const status = attempts.at(-1)?.status;
  if (status !== "optimal" && status !== "infeasible") return { strategy, ms: Infinity };
  const scores = attempts.map(({ score }) => score);
  if (optima) demandEqual(`${name} by ${strategy}`, scores, optima);
  return { strategy, ms: sum(attempts.map(({ ms }) => ms)), scores };
}

/** Each rival has only the time of the quickest proof so far. So where none beats `auto`, the ratio is 1. */
function race(benchmark: Benchmark): number[] {
  const ours = prove(benchmark, "auto", LONGEST_MS);
  if (ours.ms < LEAST_MS) {
    row([benchmark.name, seconds(ours.ms), "too quick to count", "", ""]);
    return [];
  }
  let best = ours;
  for (const rival of RIVALS) {
    const theirs = prove(benchmark, rival, Math.min(best.ms, LONGEST_MS));
    if (theirs.scores && best.scores)
      demandEqual(`${benchmark.name} by ${rival}`, theirs.scores, best.scores);
    if (theirs.ms < best.ms) best = theirs;
  }
  const ratio = best === ours ? 1 : ours.ms / best.ms;
  const shown = ({ ms }: Proof): string => (ms < Infinity ? seconds(ms) : "no proof");
  row([benchmark.name, shown(ours), best.strategy, shown(best), ratio.toFixed(2)]);
  return best.scores ? [ratio] : [];
}

/** With no limit and a signal, as in the command. The search has no plan, so `lns` cannot help it. */
function nodesOverProver(): void {
  const [{ name, problem }] = DRAFTS.filter((draft) => draft.name.includes("no solution"));
  const [shared, alone] = [auto(), aStar()].map(
    (strategy) => solve(problem, { strategy, signal: new AbortController().signal }).stats.expanded,
  );
  target("auto's nodes over its prover's, with no limit", shared / alone, { atMost: 1.1 }, name);
}

export function autoAgainstRivals(): void {
  const picked = spread().filter(({ name }) => isPicked(name));
  header(["Benchmark", "auto", "Quickest", "Its time", "Ratio"]);
  const ratios = picked.flatMap(race);
  if (ratios.length === 0) return;
  console.log();
  const work = "auto's time to a proof over the best built-in strategy's";
  const detail = `${ratios.length} benchmarks; 1 where auto is the quickest`;
  target(`${work}, at worst`, Math.max(...ratios), { atMost: 2 }, detail);
  target(`${work}, on average`, mean(ratios), { atMost: 1.25 }, detail);
  nodesOverProver();
}
