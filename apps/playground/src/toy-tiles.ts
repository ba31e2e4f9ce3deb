import { type Example, type Host, type Random, rowsOf } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import plugin, { type Goal, type Position, type SlidingTilesFlags, slidingTiles } from "@grid/sliding-tiles";
import { blameGoalBoard, readGoalBoard } from "./goal-board.ts";

interface ToyFlags extends SlidingTilesFlags {
  readonly goalBoard?: string;
}

const TWENTY_FOUR: Example = {
  name: "A 24-puzzle",
  input: "3 2 12 4 5\n1 8 13 9 10\n7 18 0 14 15\n6 16 22 19 20\n11 17 21 23 24\n",
  options: { goal: "blank-last" },
  score: 34,
};

/** The same example for the toy's goal. Half a turn, with the tiles counted from the other end, keeps its score. */
function forToyGoal(example: Example): Example {
  const tiles = example.input.trim().split(/\s+/).map(Number);
  const options = { ...example.options, goal: "blank-last", size: Math.ceil(Math.sqrt(tiles.length)) };
  if (example.options?.goal === "blank-last") return { ...example, options };
  const turned = tiles.toReversed().map((tile) => String(tile && tiles.length - tile));
  return { ...example, input: example.input.replace(/\d+/g, () => turned.shift() as string), options };
}

/** Any board that can be solved, with equal chance. The plug-in's own cases are for tests, and many take a move or two. */
function shuffle(random: Random, { size, goal: named, goalBoard }: ToyFlags): string {
  const goal = readGoalBoard(goalBoard);
  const [height, width] = goal ? [goal.length, goal[0].length] : [size, size];
  for (;;) {
    const rows = rowsOf(random.shuffle([...Array(height * width).keys()]), width);
    const { bound, initial } = slidingTiles(rows, { goal: goal ?? named });
    if (bound?.(initial, Infinity) !== Infinity) return rows.map((row) => `${row.join(" ")}\n`).join("");
  }
}

function parse(text: string, options: ToyFlags, host?: Host): Problem<Position, number> {
  const tiles = readGoalBoard(options.goalBoard)?.map((row) => row.join(" "));
  try {
    return plugin.parse(text, { ...options, goal: (tiles?.join(" / ") ?? options.goal) as Goal }, host);
  } catch (error) {
    throw tiles ? blameGoalBoard(error) : error;
  }
}

/** Sliding tiles as the toy is played. The goal's default stays as it is, since a link may leave the goal out. */
export const toyTiles = {
  ...plugin,
  options: {
    goal: {
      ...plugin.options?.goal,
      description: "where the blank belongs",
      choices: ["blank-first", "blank-last"],
    },
    goalBoard: { description: "any other goal, in place of the one above", default: "", optional: true },
    heuristic: plugin.options?.heuristic,
    size: plugin.options?.size,
  },
  examples: [...(plugin.examples ?? []), TWENTY_FOUR].map(forToyGoal),
  parse,
  generate: shuffle,
};
