import {
  checkRows,
  InputError,
  resolveOptions,
  rowsOf,
  type TableCache,
  type TableSharing,
} from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { chooseTables } from "./choose-tables.ts";
import { hasBlankInCorner, sensesOf, toStored } from "./corner.ts";
import { Estimate, type Tables } from "./estimate.ts";
import { type Board, FORMAT, type Heuristic, isSquare, OPTIONS } from "./format.ts";
import { goalFor } from "./goal-option.ts";
import { Layout, offsetsByCell } from "./layout.ts";
import { isSolvable } from "./parity.ts";
import { partitionFor } from "./partitions.ts";
import { type Goal, type Packed, type Position, TILES_PER_WORD, type Tiles } from "./position.ts";
import { checkRectangle, rectangleProblem } from "./rectangle.ts";
import { afterBoard, NO_WORK, type Workload } from "./workload.ts";

/** Options of {@link slidingTiles}. `SlidingTilesOptions<number[]>` is the type of those that spell their goal out. */
export interface SlidingTilesOptions<
  Target extends Goal | readonly number[] | readonly (readonly number[])[] = Goal,
> {
  /** Where the blank belongs, or the board to reach: its rows, or all its tiles. Default: `"blank-first"`. */
  readonly goal?: Target;
  /** Default: `"auto"`. */
  readonly heuristic?: Heuristic;
  /** Where to keep pattern databases between runs. Default: nowhere. */
  readonly cache?: TableCache;
  /** The host's way to share pattern databases among threads. Default: this thread has its own. */
  readonly sharing?: TableSharing;
  /** How many boards will follow this one. With many, `"auto"` builds its large table sooner. Default: 0. */
  readonly casesToCome?: number;
}

const layouts = new Map<number, Layout>();
const workloads = new Map<number, Workload>();

function checkBoard(board: Tiles): Board {
  const isFlat = board.every((tile) => typeof tile === "number");
  if (isFlat && !Number.isInteger(Math.sqrt(board.length))) {
    throw new InputError({ expected: "4, 9, 16 or 25 tiles", found: String(board.length) });
  }
  if (!isFlat && board.every((row) => row?.length === board[0].length && row.length !== board.length))
    return checkRectangle(board);
  const { size, numbers } = checkRows(isFlat ? rowsOf(board, Math.sqrt(board.length) || 1) : board, FORMAT);
  return { columns: size, tiles: numbers };
}

/**
 * The fewest moves that bring a board to its goal. `board` is rows, or all tiles of a square in one array, with 0 for the blank.
 * An action is the offset from the blank's cell to that of the tile that slides: ±1, or ± the number of columns.
 */
export function slidingTiles(
  board: readonly number[] | readonly (readonly number[])[],
  options: SlidingTilesOptions<Goal | readonly number[] | readonly (readonly number[])[]> = {},
): Problem<Position, number> {
  const start = checkBoard(board);
  const { heuristic } = resolveOptions(OPTIONS, { heuristic: options.heuristic });
  const goal = goalFor(start, options.goal ?? OPTIONS.goal.default);
  const size = start.columns;
  if (!isSquare(start) || !hasBlankInCorner(goal, size)) return rectangleProblem(start, goal);
  const tiles = toStored(start.tiles, goal, size);
  const solvable = isSolvable(start.tiles, goal, size);
  const { across, down } = sensesOf(goal, size);
  // A lookup, since a branch here would be unpredictable.
  const senses = Int8Array.from({ length: 2 * size + 1 }, (_, at) =>
    Math.abs(at - size) === 1 ? across : down,
  );
  const mirrored = (offset: number): number => offset * senses[offset + size];
  const layout = layouts.get(size) ?? new Layout(partitionFor(size));
  layouts.set(size, layout);
  const offsets = offsetsByCell(size).map((list) => (solvable ? list.map(mirrored) : []));
  const keyWords = new Int32Array(5);
  const key = new Uint8Array(keyWords.buffer, 0, 4 * Math.ceil(tiles.length / TILES_PER_WORD));

  // One literal makes them all. Spread copies would differ in shape, and V8 would then find their methods slowly.
  const problemWith = (
    estimate: Estimate,
    prepare?: Problem<Packed, number>["prepare"],
  ): Problem<Packed, number> => ({
    objective: "minimize",
    initial: layout.pack(tiles, goal),
    actions: (position) => offsets[position.blank],
    apply: (position, offset, spare) => layout.slide(position, mirrored(offset), spare),
    isGoal: (position) => position.manhattan === 0,
    undoes: (offset, previous) => offset + previous === 0,
    key(position) {
      keyWords[0] = position.word0;
      keyWords[1] = position.word1;
      keyWords[2] = position.word2;
      keyWords[3] = position.word3;
      keyWords[4] = position.word4;
      return key;
    },
    bound: (position) => estimate.of(position),
    prepare,
  });
  const guidedBy = (tables: Tables): Problem<Packed, number> => {
    const trial = new Estimate(layout);
    trial.use(tables);
    return problemWith(trial);
  };
  const plain = guidedBy({});
  if (!solvable) return { ...plain, bound: () => Infinity };
  const estimate = new Estimate(layout);
  const host = { cache: options.cache, sharing: options.sharing, casesToCome: options.casesToCome };
  return problemWith(estimate, function* (limits) {
    if (estimate.hasTables) return;
    const workload = afterBoard(workloads.get(size) ?? NO_WORK, layout.lookups);
    workloads.set(size, workload);
    estimate.use(yield* chooseTables(heuristic, { plain, limits, host, workload, guidedBy }));
  });
}
