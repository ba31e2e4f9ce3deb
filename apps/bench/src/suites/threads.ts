import { boards2048, isPicked, randomBoard } from "../inputs.ts";
import { gridJson, inProject, medians, type Timed } from "../processes.ts";
import { demandEqual, seconds, sum, target } from "../report.ts";

const LONG_MS = 5000;
const LEAST_MOVES = 16;
const MOST_MOVES = 22;

interface Search {
  readonly args: string[];
  readonly input: string;
}

export const LONG_2048: Search = {
  args: ["solve", "2048", "--moves", "17"],
  input: randomBoard(2, 20, 1, 7),
};

/** The fewest moves at which a board keeps one thread busy for long, if any do. */
function lengthened(input: string): Search | undefined {
  for (let moves = LEAST_MOVES; moves <= MOST_MOVES; moves++) {
    const args = ["solve", "2048", "--moves", String(moves)];
    if (gridJson([...args, "--time-limit", `${LONG_MS}ms`], input).lines[0].status !== "optimal")
      return { args, input };
  }
  return undefined;
}

function speedUp(work: string, args: readonly string[], input: string, atLeast: number): void {
  const answers = new Set<unknown>();
  const runOn = (count: string) => (): Timed => {
    const run = gridJson([...args, "--threads", count], input);
    answers.add(run.lines[0].count ?? run.lines[0].score);
    return run;
  };
  const [one, two] = medians(3, [runOn("1"), runOn("2")]);
  demandEqual(work, [answers.size], [1]);
  target(`${work}, 2 threads over one`, one / two, { atLeast }, `${seconds(two)} against ${seconds(one)}`);
}

export function threads(): void {
  const boards = boards2048();
  for (const [index, board] of boards.entries()) {
    const name = `board ${index + 1}`;
    const long = isPicked(name) && lengthened(board);
    if (long) speedUp(`2048 with auto, ${name} at ${long.args.at(-1)} moves`, long.args, long.input, 1.7);
  }
  speedUp("2048 with dfs", ["solve", "2048", "--moves", "14", "--strategy", "dfs"], LONG_2048.input, 1.8);
  speedUp("count of 15 queens", ["count", inProject("docs/examples/queens.ts")], "15", 1.8);

  const [one, many] = ["1", "16"].map((count) =>
    sum(
      boards.map(
        (board) =>
          gridJson(["solve", "2048", "--moves", "15", "--threads", count], board).lines[0].stats.expanded,
      ),
    ),
  );
  target(
    "nodes expanded by 16 threads over one, 2048 at 15 moves",
    many / one,
    { atMost: 1.5 },
    `${many} against ${one}`,
  );
}
