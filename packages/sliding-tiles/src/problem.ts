import { checkRows, InputError, resolveOptions, rowsOf, type TableCache } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { chooseTables } from "./choose-tables.ts";
import { FORMAT, type Heuristic, OPTIONS } from "./format.ts";
import { isSolvable } from "./parity.ts";
import { cellDistance } from "./pattern-database.ts";
import { BLANK, type Goal, Layout, MANHATTAN, type Position, turn, WORDS } from "./position.ts";
import { buildTables, findTables } from "./tables.ts";

/** Options of {@link slidingTiles}. */
export interface SlidingTilesOptions {
  /** Default: `"blank-first"`. */
  readonly goal?: Goal;
  /** Default: `"auto"`. */
  readonly heuristic?: Heuristic;
  /** Where to keep pattern databases between runs. Default: nowhere. */
  readonly cache?: TableCache;
}

const layouts: Layout[] = [];

/** The patterns' counts summed, for the board or for its reflection: whichever is more. */
function patternDistance(position: Position, indexes: number, tables: readonly Uint8Array[]): number {
  let direct = 0;
  let reflected = 0;
  for (let pattern = 0; pattern < tables.length; pattern++) {
    const table = tables[pattern];
    direct += table[position[indexes + 2 * pattern]];
    reflected += table[position[indexes + 2 * pattern + 1]];
  }
  return Math.max(direct, reflected);
}

/** For each cell of the blank, the offsets of its neighbours. */
export function offsetsByCell(size: number): number[][] {
  return Array.from({ length: size * size }, (_, cell) =>
    [-size, -1, 1, size].filter((offset) => {
      const other = cell + offset;
      return other >= 0 && other < size * size && cellDistance(size, cell, other) === 1;
    }),
  );
}

/**
 * The fewest moves that sort a board. `board` is rows, or all tiles in one array, with 0 for the blank.
 * An action is the offset from the blank's cell to that of the tile that slides: ±1, or ± the size.
 */
export function slidingTiles(
  board: readonly number[] | readonly (readonly number[])[],
  options: SlidingTilesOptions = {},
): Problem<Position, number> {
  const isFlat = board.every((tile) => typeof tile === "number");
  if (isFlat && !Number.isInteger(Math.sqrt(board.length))) {
    throw new InputError({ expected: "4, 9, 16 or 25 tiles", found: String(board.length) });
  }
  const { size, numbers } = checkRows(isFlat ? rowsOf(board, Math.sqrt(board.length) || 1) : board, FORMAT);
  const { goal, heuristic } = resolveOptions(OPTIONS, options);
  const sense = goal === "blank-last" ? -1 : 1;
  const tiles = sense < 0 ? turn(numbers) : numbers;
  const solvable = isSolvable(tiles, size);
  layouts[size] ??= new Layout(size);
  const layout = layouts[size];
  const { indexes } = layout;
  const offsets = offsetsByCell(size).map((list) => (solvable ? list.map((offset) => sense * offset) : []));
  const keyWords = new Int32Array(indexes - WORDS);
  const key = new Uint8Array(keyWords.buffer);
  let tables: Uint8Array[] | undefined;

  const plain: Problem<Position, number> = {
    objective: "minimize",
    initial: layout.pack(tiles, sense < 0),
    actions: (position) => offsets[position[BLANK]],
    apply: (position, offset, spare) => layout.slide(position, position[BLANK] + sense * offset, spare),
    isGoal: (position) => position[MANHATTAN] === 0,
    undoes: (offset, previous) => offset + previous === 0,
    key(position) {
      for (let word = 0; word < keyWords.length; word++) keyWords[word] = position[WORDS + word];
      return key;
    },
    bound: (position) =>
      tables === undefined ? position[MANHATTAN] : patternDistance(position, indexes, tables),
  };
  if (!solvable) return { ...plain, bound: () => Infinity };
  return {
    ...plain,
    *prepare({ memoryLimitBytes }) {
      const { cache } = options;
      if (heuristic === "auto") tables ??= yield* chooseTables(plain, size, memoryLimitBytes, cache);
      if (heuristic === "patterns") tables ??= findTables(size, cache) ?? (yield* buildTables(size, cache));
    },
  };
}
