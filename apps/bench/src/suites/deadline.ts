import { attempt } from "../attempts/attempt.ts";
import { FAMILIES } from "../deadline/models.ts";
import { isPicked } from "../inputs.ts";
import { range } from "../optimization/tables.ts";
import { mean, seconds, target } from "../report.ts";

const TIME_LIMIT_MS = 2000;
const CASES = 3;

/** The default strategy against a hand-written annealer, and against `lns` alone, with the same time. */
export function deadline(): void {
  const firstSeed = Number(process.env.GRID_BENCH_SEED ?? 1);
  for (const [family, { atMost, make }] of Object.entries(FAMILIES).filter(([name]) => isPicked(name))) {
    const cases = range(firstSeed, firstSeed + CASES).map((seed) => {
      const [[auto], [lns]] = ["auto", "lns"].map((strategy) =>
        attempt({ subject: { kind: "model", family, seed }, strategy, timeLimitMs: TIME_LIMIT_MS }),
      );
      const { score = Infinity, firstPlanMs = Infinity } = auto;
      const overAnnealer = score / make(seed).annealed(TIME_LIMIT_MS);
      return { overAnnealer, overLns: score / (lns.score ?? Infinity), firstPlanMs };
    });
    const ratios = cases.map(({ overAnnealer }) => overAnnealer);
    const detail = `${ratios.map((ratio) => ratio.toFixed(3)).join(", ")}; ${seconds(TIME_LIMIT_MS)} each`;
    target(`${family}, score over the annealer's, at worst`, Math.max(...ratios), { atMost }, detail);
    const overLns = mean(cases.map((one) => one.overLns));
    if (family.startsWith("job-shop"))
      target(`${family}, score over that of lns, on average`, overLns, { atMost: 1.02 }, `${CASES} cases`);
    const latest = Math.max(...cases.map(({ firstPlanMs }) => firstPlanMs));
    if (family === "rota")
      target("rota, ms to a first plan, at worst", latest, { atMost: 500 }, `${CASES} cases`);
  }
}
