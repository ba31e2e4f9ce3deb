import { readPositions, timeSolver } from "../games/positions.ts";
import { hasData } from "../inputs.ts";
import { compileBaseline, GRID, medians } from "../processes.ts";
import { seconds, target } from "../report.ts";

const SETS = [
  ["middle-medium", 1000],
  ["begin-medium", 100],
] as const;
const ROUNDS = 3;

/** Whole processes, on positions whose scores are known. */
export function connectFour(): void {
  const ours = [process.execPath, GRID, "solve", "connect-four", "--memory", "256MB"];
  for (const [name, count] of SETS) {
    const path = `data/connect-four/${name}.txt`;
    if (!hasData(path)) continue;
    const positions = readPositions(path, count);
    const baseline = [compileBaseline("connect-four")];
    const [mine, theirs] = medians(ROUNDS, [
      () => timeSolver(`Grid on ${name}`, ours, positions),
      () => timeSolver(`C++ on ${name}`, baseline, positions),
    ]);
    const detail = `${positions.scores.length} positions: Grid ${seconds(mine)}, C++ ${seconds(theirs)}`;
    target(`Connect Four, ${name}, times the time of C++`, mine / theirs, { atMost: 3 }, detail);
  }
}
