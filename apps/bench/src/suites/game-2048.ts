import { boards2048 } from "../inputs.ts";
import { compileBaseline, grid, medians, time } from "../processes.ts";
import { demandEqual, seconds, sum, target } from "../report.ts";

/** Total times over the boards, of whole processes. */
function race(
  moves: number,
  rounds: number,
): { ours: number; theirs: number; startUp: number; boards: number } {
  const baseline = compileBaseline("game-2048");
  const times = boards2048().map((board) => {
    const scores = new Set<string>();
    const scoring = (run: () => ReturnType<typeof time>) => (): ReturnType<typeof time> => {
      const timed = run();
      demandEqual("2048", [scores.add(timed.stdout).size], [1]);
      return timed;
    };
    const ours = scoring(() => grid(["solve", "2048", "--moves", String(moves)], board));
    return medians(rounds, [
      ours,
      scoring(() => time([baseline, String(moves)], board)),
      () => grid(["--version"]),
    ]);
  });
  const [ours, theirs, startUp] = [0, 1, 2].map((task) => sum(times.map((row) => row[task])));
  return { ours, theirs, startUp, boards: times.length };
}

function report(moves: number, rounds: number, atLeast: number, withoutStartUp: boolean): void {
  const { ours, theirs, startUp, boards } = race(moves, rounds);
  const net = withoutStartUp ? ours - startUp : ours;
  const detail = `${boards} boards: Grid ${seconds(net)}${withoutStartUp ? " beyond --version" : ""}, C++ ${seconds(theirs)}`;
  target(`2048, ${moves} moves, times as fast as C++`, theirs / net, { atLeast }, detail);
}

export function shallow2048(): void {
  report(10, 7, 2, true);
  report(13, 1, 5, false);
}

export function deep2048(): void {
  report(15, 1, 50, false);
}
