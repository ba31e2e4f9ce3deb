import { InputError } from "@grid/puzzle";
import { isDecimal, readTiles } from "./cells.ts";
import type { Found } from "./grids.ts";
import { cellsOf, type Line } from "./lines.ts";

/** What stands beside a square board that is written on one line. */
interface Columns {
  readonly hasIndex: boolean;
  readonly hasAnswer: boolean;
}

interface Entry {
  readonly line: Line;
  readonly cells: readonly string[];
}

const SIDES = [2, 3, 4, 5];
const BARE: Columns = { hasIndex: false, hasAnswer: false };
const COLUMNS: readonly Columns[] = [
  BARE,
  { hasIndex: true, hasAnswer: false },
  { hasIndex: false, hasAnswer: true },
  { hasIndex: true, hasAnswer: true },
];
/** A rectangle on one line has as many numbers as a small square with an index or an answer. */
const RECTANGLE_WIDTHS = [6, 10, 18];

function read({ line, cells }: Entry, { hasIndex, hasAnswer }: Columns): Found | undefined {
  const inner = cells.slice(hasIndex ? 1 : 0, hasAnswer ? -1 : undefined);
  const columns = Math.sqrt(inner.length);
  const answer = hasAnswer ? cells.at(-1) : undefined;
  if (!SIDES.includes(columns) || (hasIndex && !isDecimal(cells[0])) || !isDecimal(answer ?? "0"))
    return undefined;
  const tiles = readTiles(inner);
  return tiles && { columns, tiles, lines: [line], answer };
}

function refuse({ line }: Entry, expected: string, found: string): InputError {
  return new InputError({ line: line.index + 1, expected, found });
}

/** The one reading that suits all lines of a width. */
function agreeOn(entries: readonly Entry[]): Columns {
  let readings = COLUMNS;
  for (const entry of entries) {
    readings = readings.filter((columns) => read(entry, columns));
    if (readings.length === 0)
      throw refuse(entry, "the columns of the lines above", "a board in other columns");
  }
  const [first] = entries;
  if (readings.length > 1) {
    const found = 'a line that could start with an index, or end with an answer; write "1: …" or "… => 5"';
    throw refuse(first, "text with one meaning", found);
  }
  if (RECTANGLE_WIDTHS.includes(first.cells.length) && entries.every(({ cells }) => readTiles(cells)))
    throw refuse(first, "a rectangle to be written in rows", `${first.cells.length} tiles on one line`);
  return readings[0];
}

/** Whether a line goes on with the count of a numbered neighbour, but is one number shorter. */
function hasLostNumber(entry: Entry, neighbour: Entry, step: number): boolean {
  return (
    entry.cells.length === neighbour.cells.length - 1 &&
    Number(entry.cells[0]) + step === Number(neighbour.cells[0])
  );
}

/** The square boards that stand on one line each, perhaps after an index and before a stated answer. */
export function findListed(lines: readonly Line[]): Found[] {
  const entries = lines
    .filter(({ rows }) => rows.length === 1)
    .map((line) => ({ line, cells: cellsOf(line.rows[0]) }))
    .filter((entry) => COLUMNS.some((columns) => read(entry, columns)));
  const widths = new Set(entries.map(({ cells }) => cells.length));
  const agreed = new Map(
    [...widths].map((width) => [width, agreeOn(entries.filter(({ cells }) => cells.length === width))]),
  );
  const columnsOf = (entry: Entry | undefined): Columns => (entry && agreed.get(entry.cells.length)) ?? BARE;
  return entries.flatMap((entry, at) => {
    const isShort = [-1, 1].some(
      (step) => columnsOf(entries[at + step]).hasIndex && hasLostNumber(entry, entries[at + step], step),
    );
    if (isShort && !columnsOf(entry).hasIndex)
      throw refuse(
        entry,
        `${entry.cells.length + 1} numbers, as in the rest of the list`,
        String(entry.cells.length),
      );
    return read(entry, columnsOf(entry)) ?? [];
  });
}
