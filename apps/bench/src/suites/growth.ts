import { randomBoard } from "../inputs.ts";
import { grid, gridJson } from "../processes.ts";
import { row, seconds, sum } from "../report.ts";

const SHARK_CASES = 10;
const SHARK_STRATEGIES = ["dfs", "memoized-dfs", "branch-and-bound", "bellman-ford", "beam"];

export function growth(): void {
  row(["N", "Moves", "States generated", "Time", "Peak memory"]);
  for (const [size, moves] of [
    [20, 10],
    [20, 12],
    [20, 14],
    [20, 16],
    [20, 18],
    [32, 12],
    [48, 12],
    [64, 12],
  ]) {
    const { ms, peakMb, lines } = gridJson(
      ["solve", "2048", "--moves", String(moves)],
      randomBoard(1, size, 1, 10),
    );
    row([
      size,
      moves,
      lines[0].stats.generated.toLocaleString("en"),
      seconds(ms),
      `${Math.round(peakMb)} MB`,
    ]);
  }

  console.log(
    `\nTeen Shark: ${SHARK_CASES} random cases of each size in one process, at most 300 ms for each\n`,
  );
  row(["N", ...SHARK_STRATEGIES]);
  for (const size of [4, 6, 8, 10, 12]) {
    const cases = grid([
      "generate",
      "teen-shark",
      "--size",
      String(size),
      "--seed",
      "1",
      "--cases",
      String(SHARK_CASES),
    ]).stdout;
    const cells = SHARK_STRATEGIES.map((strategy) => {
      const { lines, peakMb } = gridJson(
        ["solve", "teen-shark", "--strategy", strategy, "--time-limit", "300ms"],
        cases,
      );
      const proven = lines.filter(({ status }) => status === "optimal").length;
      const work =
        proven < SHARK_CASES ? `${proven} proven` : seconds(sum(lines.map(({ stats }) => stats.elapsedMs)));
      return `${work}, ${Math.round(peakMb)} MB`;
    });
    row([size, ...cells]);
  }
}
