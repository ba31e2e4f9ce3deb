import { InputError } from "@grid/puzzle";
import { type Board, findBadTile, MOST_CELLS, SHAPES } from "../format.ts";
import { isCell, readTiles, valuesOf } from "./cells.ts";
import type { Line, Row } from "./lines.ts";

/** A board, and the lines that spell it. */
export interface Found extends Board {
  readonly lines: readonly Line[];
  readonly answer?: string;
}

/** Boards up to this size are recognised, so that one past the limit is refused as such. */
const MOST_CELLS_SEEN = 100;

/** A row's cells, with the blank in the one column of a full row that it leaves empty. */
function fillGap(row: Row, full: Row): readonly string[] {
  const { cells, places, fields } = row;
  const isWrittenAlike = (fields === undefined) === (full.fields === undefined);
  if (
    !isWrittenAlike ||
    cells.length !== full.cells.length - 1 ||
    !places.every((place) => full.places.includes(place))
  )
    return cells;
  const gap = full.places.findIndex((place) => !places.includes(place));
  // A row that merely ends early may have lost any of its cells.
  const isShown = fields === undefined ? gap < cells.length : full.places[gap] < fields;
  return isShown ? cells.toSpliced(gap, 0, "0") : cells;
}

function readGrid(rows: readonly Row[]): Board | undefined {
  const full = rows.reduce((widest, row) => (row.cells.length > widest.cells.length ? row : widest));
  const grid = rows.map((row) => (full.cells.length > 1 ? fillGap(row, full) : [...row.cells[0]]));
  const columns = grid[0].length;
  if (columns < 2 || columns * grid.length > MOST_CELLS_SEEN || grid.some((row) => row.length !== columns))
    return undefined;
  const tiles = readTiles(grid.flat());
  return tiles && { columns, tiles };
}

/** The lines from `start` that could be rows of one board: neighbours, whose widths differ by a gap at most. */
function stackAt(lines: readonly (Line | undefined)[], start: number): Line[] {
  const stack: Line[] = [];
  for (let at = start, cells = 0; cells < MOST_CELLS_SEEN; at++) {
    const line = lines[at];
    if (line?.rows.length !== 1) break;
    const width = line.rows[0].cells.length;
    if (stack.length > 0 && Math.abs(width - stack[0].rows[0].cells.length) > 1) break;
    stack.push(line);
    cells += Math.max(width, 2);
  }
  return stack;
}

/** Cuts a stack at the first line that repeats a cell, or has a word that is no tile. */
function soundPart(stack: readonly Line[]): Line[] {
  const isPacked = stack.slice(0, 2).every(({ rows }) => rows[0].cells.length === 1);
  const seen = new Set<string>();
  const isNew = (cell: string): boolean =>
    isCell(cell) && !(Number(cell) >= MOST_CELLS_SEEN) && seen.size < seen.add(cell).size;
  const end = stack.findIndex(({ rows: [{ cells }] }) => !(isPacked ? [...cells[0]] : cells).every(isNew));
  return stack.slice(0, end < 0 ? undefined : end);
}

/**
 * The tallest board of two or more rows that starts at a line. No board holds a tile twice,
 * so the rows of one are never also a list of smaller boards.
 */
export function gridAt(lines: readonly (Line | undefined)[], start: number): Found | undefined {
  const first = lines[start];
  const stack = first && first.rows.length > 1 ? [first] : soundPart(stackAt(lines, start));
  for (; stack.length > 0; stack.pop()) {
    const rows = stack.flatMap((line) => line.rows);
    const board = rows.length > 1 ? readGrid(rows) : undefined;
    if (!board) continue;
    if (board.tiles.length <= MOST_CELLS) return { ...board, lines: stack };
    throw new InputError({
      line: stack[0].index + 1,
      expected: SHAPES,
      found: `${rows.length} × ${board.columns}`,
    });
  }
  return undefined;
}

/** Refuses rows that would be a rectangle but for a repeated tile. Read as a square, they would only seem too few. */
export function refuseRepeat(lines: readonly (Line | undefined)[], start: number): void {
  const stack = stackAt(lines, start);
  const rows = stack.map((line) => line.rows[0].cells);
  const tiles = valuesOf(rows.flat());
  const columns = rows[0]?.length;
  const isRectangle =
    rows.length > 1 && rows.length !== columns && rows.every(({ length }) => length === columns);
  const lacksOneTile = new Set(tiles).size === tiles.length - 1 && tiles.every((tile) => tile < tiles.length);
  const bad = isRectangle && columns > 1 && lacksOneTile ? findBadTile(tiles) : undefined;
  if (!bad) return;
  const line = stack[Math.floor(bad.index / columns)].index + 1;
  throw new InputError({ line, expected: bad.expected, found: String(tiles[bad.index]) });
}
