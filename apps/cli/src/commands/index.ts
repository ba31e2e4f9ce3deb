import { Option } from "commander";
import { SIDES } from "../flags/game-flags.ts";
import { limitFlags, memoryFlag } from "../flags/limit-flags.ts";
import {
  readDuration,
  readSize,
  readStopAt,
  readThreads,
  readTolerance,
  wholeNumber,
} from "../flags/values.ts";
import { yields } from "../flags/yielding-flags.ts";
import type { CommandSpec } from "./command.ts";
import { runSolve } from "./solve.ts";

const json = (what: string): Option => new Option("--json", `print ${what} as JSON`);
const stats = (): Option => new Option("--stats", "print statistics on standard error");

const seed = (): Option =>
  new Option("--seed <S>", "make the same cases as another run").argParser(wholeNumber(0));
const depth = (): Option =>
  yields(
    new Option("--depth <N>", "in a game, look at most N moves ahead, those of chance included").argParser(
      wholeNumber(1),
    ),
  );
const cases = (byDefault: number): Option =>
  new Option("--cases <N>", `how many random cases (default: ${byDefault})`).argParser(wholeNumber(1));
const programTime = (): Option =>
  new Option("--time-limit <TIME>", "the program's time for each case (default: 5s)").argParser(readDuration);
const threads = (): Option =>
  new Option("--threads <N|auto>", "how many threads to search on (default: 1)").argParser(readThreads);
const cluster = (): Option =>
  new Option("--cluster [URL]", "a Redis server, as redis://HOST:PORT (default: GRID_CLUSTER)");
const scaling = (): Option[] => [
  threads(),
  cluster(),
  new Option("--job <NAME>", "the job's name on the cluster"),
  yields(new Option("--checkpoint <FILE>", "keep the search's progress in FILE, and go on from it")),
];

/** Commander takes a flag that starts with "no-" for a negation. */
function noSolution(description: string): Option {
  const option = new Option("--no-solution <TEXT>", description);
  option.negate = false;
  return option;
}

export const COMMANDS: readonly CommandSpec[] = [
  {
    name: "solve",
    tunesStrategies: true,
    operands: "<PUZZLE> [FILE]",
    summary: "print the best score of each case",
    examples: [
      "solve 2048 < in.txt",
      "solve 2048 in.txt --moves 10 --show",
      "solve ./my-puzzle.ts in.txt --top 3",
      "solve ./my-puzzle.ts in.txt --time-limit 2s --json",
      "solve connect-four positions.txt --show",
    ],
    flags: () => [
      new Option(
        "--strategy <NAME>",
        "how to search; grid list names the choices (default: the puzzle's, or auto)",
      ),
      ...limitFlags(),
      new Option(
        "--stop-at <first|SCORE|GAP%>",
        "stop at the first plan, the first that good, or that close to the bound",
      ).argParser(readStopAt),
      yields(new Option("--start-from <FILE>", "a plan to beat: the output of --json, or moves")),
      yields(
        new Option(
          "--repair",
          "with --start-from, follow its moves where they are legal, and go on from there",
        ),
      ),
      yields(new Option("--all", "list every best plan")),
      yields(new Option("--top <K>", "list the K best plans").argParser(wholeNumber(1))),
      yields(new Option("--loopless", "with --top, leave out plans that pass a state twice")),
      yields(new Option("--all-moves", "in a game, list every legal move with its score")),
      depth(),
      yields(
        new Option(
          "--seed <S>",
          "another run of the same search; in a game, it picks among equal moves, and alone implies mcts",
        ).argParser(wholeNumber(0)),
      ),
      ...scaling(),
      noSolution("print TEXT for a case with no solution, and count it a success"),
      new Option("--show", "draw the plan, or a game's best line, move by move").conflicts("json"),
      new Option("--trace <FILE>", "write the start of the search tree for Graphviz"),
      stats(),
      json("one line for each case"),
    ],
    load: async () => runSolve,
    loadForGame: async () => (await import("../games/solve.ts")).runSolveGame,
  },
  {
    name: "play",
    tunesStrategies: true,
    operands: "<GAME> [FILE]",
    summary: "play a game against Grid, or let it play alone",
    examples: [
      "play connect-four",
      "play connect-four --side second --time-limit 5s",
      "play 2048 --side none",
      "play 2048 --games 20 --seed 1 --time-limit 2ms --json",
    ],
    flags: () => [
      yields(
        new Option(
          "--side <SIDE>",
          "the side that you play; none to watch (default: first, on a terminal)",
        ).choices(SIDES),
      ),
      yields(new Option("--games <N>", "play this many games alone (default: 1)").argParser(wholeNumber(1))),
      yields(
        new Option(
          "--seed <S>",
          "the seed of chance, and of Grid's choice among equal moves; each further game adds 1 (default: random)",
        ).argParser(wholeNumber(0)),
      ),
      new Option(
        "--strategy <NAME>",
        "how to search; grid list names the choices (default: the game's, or auto)",
      ),
      ...limitFlags("the time for each move (default with no other limit: 1s against you, 20ms alone)"),
      depth(),
      yields(
        new Option("--tolerance <SCORE>", "play any move that scores within this of the best").argParser(
          readTolerance,
        ),
      ),
      yields(
        new Option("--stop-at <WHEN>", "play a move at once if it is the only one").choices(["decided"]),
      ),
      json("one line for each game, played alone,"),
    ],
    load: async () => (await import("../games/play.ts")).runPlay,
  },
  {
    name: "compare",
    givesVerdict: true,
    tunesStrategies: true,
    operands: "<PUZZLE> [FILE]",
    summary: "run every strategy that fits, and tabulate the results",
    examples: ["compare rush-hour board.txt", "compare 2048 in.txt --moves 10 --time-limit 10s"],
    flags: () => [...limitFlags("the time for each strategy (default: 2s)"), json("one line for each run")],
    load: async () => (await import("./compare.ts")).runCompare,
    loadForGame: async () => (await import("../games/compare.ts")).runCompareGame,
  },
  {
    name: "count",
    operands: "<PUZZLE> [FILE]",
    summary: "count the plans that reach a goal",
    examples: ["count ./queens.ts size.txt", "count ./maze.ts in.txt --best"],
    flags: () => [
      yields(new Option("--best", "count only the plans with the best score")),
      yields(new Option("--states", "count the states that can be reached, not plans")),
      ...limitFlags(),
      ...scaling(),
      stats(),
      json("one line for each case"),
    ],
    load: async () => (await import("./count.ts")).runCount,
    loadForGame: async () => (await import("../games/refusals.ts")).refuseCount,
  },
  {
    name: "check",
    givesVerdict: true,
    operands: "<PUZZLE> [FILE]",
    summary:
      "find a wrong bound, key, dominance, probability or apply; with no FILE, on examples and random cases",
    examples: ["check ./my-puzzle.ts", "check ./my-puzzle.ts in.txt --json", "check real-2048"],
    flags: () => [
      seed(),
      cases(10),
      new Option(
        "--max-moves <N>",
        "about how many moves to explore in each case (default: 60000)",
      ).argParser(wholeNumber(1)),
      yields(
        new Option(
          "--memory <SIZE>",
          "sample a case that would take more, such as 256MB (default: 1GB)",
        ).argParser(readSize),
      ),
      json("the findings"),
    ],
    load: async () => (await import("./check.ts")).runCheck,
  },
  {
    name: "stress",
    givesVerdict: true,
    operands: "<PUZZLE>",
    program: "-- COMMAND...",
    summary: "find a small case on which your program is wrong",
    examples: ["stress 2048 -- python3 solution.py", "stress 2048 --moves 10 --seed 7 -- ./a.out"],
    flags: () => [
      seed(),
      cases(300),
      programTime(),
      noSolution("what the program prints for a case with no solution"),
      json("the outcome"),
    ],
    load: async () => (await import("./stress.ts")).runStress,
  },
  {
    name: "test",
    givesVerdict: true,
    operands: "<PUZZLE> [FILE]",
    program: "[-- COMMAND...]",
    summary: "check the stated answers of a list of cases, or your program on them",
    examples: ["test 2048 cases.txt", "test teen-shark cases.txt -- java Main"],
    flags: () => [
      programTime(),
      noSolution("the answer for a case with no solution"),
      json("one line for each case"),
    ],
    load: async () => (await import("./test.ts")).runTest,
  },
  {
    name: "replay",
    givesVerdict: true,
    operands: "<PUZZLE> [FILE]",
    summary: "draw your own moves, and name the first illegal one",
    examples: ["replay 2048 in.txt --actions left,up,up", "replay teen-shark in.txt --actions 12 9"],
    flags: () => [
      new Option("--actions <MOVE...>", "the moves, parted by commas or spaces").makeOptionMandatory(),
    ],
    load: async () => (await import("./replay.ts")).runReplay,
  },
  {
    name: "generate",
    operands: "<PUZZLE>",
    summary: "print random cases",
    examples: ["generate 2048 --seed 7 --cases 100"],
    flags: () => [seed(), cases(1)],
    load: async () => (await import("./generate.ts")).runGenerate,
  },
  {
    name: "new",
    operands: "<NAME>",
    summary: "write a small puzzle package to start from",
    examples: ["new my-puzzle"],
    flags: () => [],
    load: async () => (await import("./new.ts")).runNew,
  },
  {
    name: "worker",
    operands: "",
    summary: "search pieces of a cluster's jobs",
    examples: ["worker --cluster redis://localhost:6379 --threads auto", "worker --puzzle ./my-puzzle.ts"],
    flags: () => [
      cluster(),
      threads(),
      memoryFlag(),
      new Option("--puzzle <PUZZLE...>", "a plug-in to serve besides the built-in puzzles"),
    ],
    load: async () => (await import("./worker.ts")).runWorker,
  },
  {
    name: "jobs",
    operands: "",
    summary: "list, cancel or remove a cluster's jobs",
    examples: ["jobs --cluster redis://localhost:6379", "jobs --remove my-job"],
    flags: () => [
      cluster(),
      new Option("--cancel <NAME>", "stop a job, and keep its finished pieces").conflicts("remove"),
      new Option("--remove <NAME>", "delete a job and its pieces"),
      json("one line for each job"),
    ],
    load: async () => (await import("./jobs.ts")).runJobs,
  },
  {
    name: "list",
    operands: "",
    summary: "list the built-in puzzles, games and strategies",
    examples: ["list"],
    flags: () => [],
    load: async () => (await import("./list.ts")).runList,
  },
];
