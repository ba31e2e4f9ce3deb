import { scorePlan } from "@grid/search";
import { attempt } from "../attempts/attempt.ts";
import { isPicked } from "../inputs.ts";
import { machineScale } from "../machine-scale.ts";
import { anneal } from "../optimization/annealer.ts";
import { randomDistances, randomTour } from "../optimization/random-tour.ts";
import { percentAbove, REFERENCE_LIMIT_MS } from "../optimization/runs.ts";
import { range } from "../optimization/tables.ts";
import { demandEqual, header, mean, row, seconds, target } from "../report.ts";

const TOURS = 5;
const TOWNS = 60;

export function tours(): void {
  const firstSeed = Number(process.env.GRID_BENCH_SEED ?? 1);
  const seeds = range(firstSeed, firstSeed + TOURS).filter((seed) => isPicked(`tour/${seed}`));
  if (seeds.length === 0) return;
  const timeLimitMs = REFERENCE_LIMIT_MS * machineScale();
  header(["Instance", "Grid", "Annealer", "Above"]);
  const distances = seeds.map((seed) => {
    const [{ score }] = attempt({
      subject: { kind: "tour", seed, towns: TOWNS },
      strategy: "auto",
      timeLimitMs,
    });
    const annealed = anneal(randomDistances(seed, TOWNS), timeLimitMs);
    const checked = scorePlan(randomTour(seed, TOWNS), annealed.actions);
    demandEqual("the annealer's tour", [checked.isComplete, checked.score], [true, annealed.score]);
    const above = percentAbove(annealed.score, score);
    row([`tour/${seed}`, score ?? "no plan", annealed.score, `${above.toFixed(2)}%`]);
    return above;
  });
  console.log();
  target(
    `random tours of ${TOWNS} towns, mean % above a plain annealer`,
    mean(distances),
    { atMost: 5 },
    `at worst ${Math.max(...distances).toFixed(1)}; ${seconds(timeLimitMs)} each`,
  );
}
