import { type Example, type Random, rowsOf } from "@grid/puzzle";
import plugin, { type SlidingTilesFlags, slidingTiles } from "@grid/sliding-tiles";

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
function shuffle(random: Random, { size, goal }: SlidingTilesFlags): string {
  for (;;) {
    const rows = rowsOf(random.shuffle([...Array(size * size).keys()]), size);
    const { bound, initial } = slidingTiles(rows, { goal });
    if (bound?.(initial, Infinity) !== Infinity) return rows.map((row) => `${row.join(" ")}\n`).join("");
  }
}

/** Sliding tiles as the toy is played. The goal's default stays as it is, since a link may leave the goal out. */
export const toyTiles = {
  ...plugin,
  // The field stays a menu. Any other goal is typed below the board.
  options: {
    ...plugin.options,
    goal: {
      ...plugin.options?.goal,
      description: "where the blank belongs",
      choices: ["blank-first", "blank-last"],
    },
  },
  examples: [...(plugin.examples ?? []), TWENTY_FOUR].map(forToyGoal),
  generate: shuffle,
};
