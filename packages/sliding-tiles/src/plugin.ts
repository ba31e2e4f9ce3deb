import { definePuzzle, type Puzzle, type Random, rowsOf } from "@grid/puzzle";
import { type Board, type Heuristic, OPTIONS, writeBoard } from "./format.ts";
import { doubtOption, solvedBoard } from "./goal-option.ts";
import { doubtGoal, isNamed } from "./goals.ts";
import { offsetsByCell } from "./layout.ts";
import { readCase, splitCases, writeCase } from "./notation/read-cases.ts";
import { type Goal, type Position, tilesOf } from "./position.ts";
import { slidingTiles } from "./problem.ts";
import { strategy } from "./strategy.ts";

function swapBlank(tiles: readonly number[], offset: number): number[] {
  const blank = tiles.indexOf(0);
  return tiles.with(blank, tiles[blank + offset]).with(blank + offset, 0);
}

/** A walk from the goal, so that the board can be solved. Short walks are as likely as long ones. */
function scramble(random: Random, goal: Board): string {
  const { columns } = goal;
  let { tiles } = goal;
  // Turned by half for a blank that belongs last, so that a seed makes the same walk for both named goals.
  const turn = tiles.at(-1) === 0;
  const offsets = offsetsByCell(columns, tiles.length).map((list) => (turn ? list.toReversed() : list));
  let last = 0;
  for (let moves = Math.floor(2 ** (random.fraction() * (tiles.length <= 16 ? 8 : 6))); moves > 0; moves--) {
    last = random.pick(offsets[tiles.indexOf(0)].filter((offset) => offset !== -last));
    tiles = swapBlank(tiles, last);
  }
  return writeBoard({ columns, tiles });
}

/** The plug-in's options. */
export interface SlidingTilesFlags {
  /** Where the blank belongs. As a flag, or through `problemOf`, it may also be the tiles as text. */
  readonly goal: Goal;
  /** The estimate of the moves left. */
  readonly heuristic: Heuristic;
  /** The side of a random case. */
  readonly size: number;
}

/** Sliding tiles as a plug-in. */
export const plugin: Puzzle<Position, number, SlidingTilesFlags> = definePuzzle({
  name: "sliding-tiles",
  description: "The fewest moves that sort an 8-, 15- or 24-puzzle.",
  version: "1",
  options: {
    ...OPTIONS,
    size: { description: "the side of a random case", default: 3, min: 2, max: 5, integer: true },
  },
  parse(text, options, host) {
    const { board, goal: stated, lacksGoal } = readCase(text);
    const goal = options?.goal ?? OPTIONS.goal.default;
    const problem = slidingTiles(rowsOf(board.tiles, board.columns), {
      ...options,
      goal: stated?.tiles ?? goal,
      cache: host?.cache,
      sharing: host?.sharing,
      casesToCome: host?.casesToCome,
    });
    const doubt =
      host?.note && (stated ? doubtOption(stated, goal) : isNamed(goal) && doubtGoal(board, goal));
    if (lacksGoal && goal === OPTIONS.goal.default)
      host?.note?.(`this board is a start, but none is labelled "Goal", so the goal is ${goal}`);
    if (doubt) host?.note?.(doubt);
    return problem;
  },
  split: splitCases,
  strategies: [strategy],
  defaultStrategy: "ida-star",
  draw(position) {
    const tiles = tilesOf(position);
    const { size } = position;
    const cells = tiles.map((tile) =>
      tile ? { text: String(tile), colour: 2 + 2 * Math.floor(tile / size) } : { text: "" },
    );
    return { rows: rowsOf(cells, size) };
  },
  nameAction(offset, position) {
    const tiles = tilesOf(position);
    return String(tiles[tiles.indexOf(0) + offset]);
  },
  readAction(name, position) {
    const tiles = tilesOf(position);
    const blank = tiles.indexOf(0);
    return offsetsByCell(position.size, tiles.length)[blank].find(
      (offset) => String(tiles[blank + offset]) === name,
    );
  },
  examples: [
    { name: "Five moves", input: "1 4 2\n6 3 5\n7 0 8\n", score: 5 },
    {
      name: "The hardest 8-puzzle",
      input: "8 6 7\n2 5 4\n3 0 1\n",
      options: { goal: "blank-last" },
      score: 31,
    },
    { name: "A 15-puzzle", input: "5 9 3 7\n1 4 2 11\n13 6 0 14\n8 12 15 10\n", score: 30 },
    { name: "Two rows of three", input: "4 5 0\n1 2 3\n", options: { goal: "blank-last" }, score: 21 },
  ],
  generate: (random, { size, goal }) => scramble(random, solvedBoard(goal, size)),
  *shrink(text) {
    // A board is simpler if it comes earlier in dictionary order after one move, so shrinking ends.
    const { board, goal } = readCase(text);
    const { columns, tiles } = board;
    for (const offset of offsetsByCell(columns, tiles.length)[tiles.indexOf(0)]) {
      if (offset < 0) yield writeCase({ board: { columns, tiles: swapBlank(tiles, offset) }, goal });
    }
  },
});
