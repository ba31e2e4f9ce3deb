import { type Random, readSquare, rowsOf, writeSquare } from "@grid/puzzle";
import { FORMAT } from "./format.ts";

const CONTEST_SIZE = 20;
const CONTEST_EXPONENT = 10;

function write(rows: readonly (readonly number[])[]): string {
  return writeSquare({ size: rows.length, numbers: rows.flat() }, FORMAT);
}

/** Few kinds of tile, so that merges abound and their order matters. */
function crowd(random: Random, cells: number): number[] {
  const kinds = random.integer(1, 6);
  const highest = random.pick([CONTEST_EXPONENT, random.integer(kinds, CONTEST_EXPONENT)]);
  const density = random.pick([0.4, 0.7, 0.9, 1]);
  return Array.from({ length: cells }, () =>
    random.fraction() < density ? 2 ** (highest - random.integer(0, kinds - 1)) : 0,
  );
}

/** Tiles such as 2 2 4 8 16, which only the right moves, and all of them, bring together. */
function chain(random: Random, cells: number, moves: number): number[] {
  const length = Math.min(cells - 1, random.integer(Math.max(1, moves - 2), moves + 1), CONTEST_EXPONENT);
  const lowest = random.integer(1, CONTEST_EXPONENT + 1 - Math.max(1, length));
  const tiles = Array.from({ length: cells }, (_, i) =>
    i > length ? 0 : 2 ** (lowest + Math.max(0, i - 1)),
  );
  return random.fraction() < 0.5 ? tiles : random.shuffle(tiles);
}

/** A board within the contest's limits: a side of 1 to 20, tiles from 2 to 1024, and at least one of them. */
export function generate(random: Random, moves: number): string {
  const size =
    random.fraction() < 0.9
      ? random.pick([1, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5])
      : random.integer(6, CONTEST_SIZE);
  const numbers = random.fraction() < 0.75 ? crowd(random, size * size) : chain(random, size * size, moves);
  if (!numbers.some((tile) => tile > 0)) numbers[0] = 2;
  return writeSquare({ size, numbers }, FORMAT);
}

function* simplerBoards(rows: readonly (readonly number[])[]): Generator<number[][], void, undefined> {
  const size = rows.length;
  for (let side = 1; side < size; side++) {
    for (const top of [0, size - side]) {
      for (const left of [0, size - side])
        yield rows.slice(top, top + side).map((row) => row.slice(left, left + side));
    }
  }
  for (let dropped = 0; size > 1 && dropped < size * size; dropped++) {
    yield rows.toSpliced(Math.floor(dropped / size), 1).map((row) => row.toSpliced(dropped % size, 1));
  }
  const tiles = rows.flat();
  if (!tiles.includes(2))
    yield rowsOf(
      tiles.map((tile) => tile / 2),
      size,
    );
  for (const [cell, tile] of tiles.entries()) if (tile > 0) yield rowsOf(tiles.with(cell, 0), size);
}

/** Smaller boards, lower tiles and fewer of them, all still within the contest's limits. */
export function* shrink(text: string): Generator<string, void, undefined> {
  const { size, numbers } = readSquare(text, FORMAT);
  for (const rows of simplerBoards(rowsOf(numbers, size))) {
    if (rows.flat().some((tile) => tile > 0) && !rows.flat().includes(0.5)) yield write(rows);
  }
}
