import { reachable } from "@grid/search";
import { slidingTiles } from "@grid/sliding-tiles";
import { hasData, readColumns, readData } from "../inputs.ts";
import { gridJson, inProject } from "../processes.ts";
import { demandEqual, seconds, sum } from "../report.ts";

const LARGEST_QUEENS = 12;

function reproduce(work: string, expected: readonly string[], find: () => unknown[]): void {
  const startedAt = performance.now();
  demandEqual(work, find(), expected);
  console.log(`${work}: all ${expected.length} agree, in ${seconds(performance.now() - startedAt)}`);
}

function proven(args: readonly string[], input: string): unknown[] {
  return gridJson(args, input).lines.map(
    ({ status, score, count }) => count ?? (status === "optimal" ? score : status),
  );
}

export function published(): void {
  if (!hasData("data")) return;
  const rushHour = readColumns("data/rush-hour.tsv");
  reproduce("Rush Hour boards", rushHour.moves, () =>
    proven(["solve", "rush-hour"], rushHour.board.join("\n")),
  );

  const { file, optimum } = readColumns("data/knapsack/optima.tsv");
  const knapsack = ["solve", inProject("docs/examples/knapsack.ts")];
  reproduce("knapsack optima", optimum, () =>
    file.flatMap((name) => proven(knapsack, readData(`data/knapsack/${name}`))),
  );

  const { n, solutions } = readColumns("data/queens.tsv");
  const queens = ["count", inProject("docs/examples/queens.ts")];
  reproduce("queens counts", solutions.slice(0, LARGEST_QUEENS), () =>
    n.slice(0, LARGEST_QUEENS).flatMap((size) => proven(queens, size)),
  );

  const counts: number[] = [];
  reproduce("8-puzzle depths", readColumns("data/eight-puzzle-depths.tsv").states, () => {
    const fromGoal = { ...slidingTiles([0, 1, 2, 3, 4, 5, 6, 7, 8]), isGoal: undefined };
    for (const { depth } of reachable(fromGoal)) counts[depth] = (counts[depth] ?? 0) + 1;
    return counts;
  });
  console.log(`the 8-puzzle has ${sum(counts)} states, the deepest ${counts.length - 1} moves away`);
}
