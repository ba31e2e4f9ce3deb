import { InputError } from "../input-error.ts";

/** A square board of numbers. */
export interface Square {
  /** The length of a side. */
  readonly size: number;
  /** Its numbers, row by row. */
  readonly numbers: number[];
}

/** A number that a puzzle's rules do not allow. */
export interface BadNumber {
  /** Its place in `numbers`. */
  readonly index: number;
  /** What should have been there, such as "a power of two". */
  readonly expected: string;
}

/** The exact format of a puzzle whose input is a square board. */
export interface SquareFormat {
  /** The shortest side. */
  readonly minSize: number;
  /** The longest side. */
  readonly maxSize: number;
  /** How many numbers each cell has. Default: 1. */
  readonly numbersPerCell?: number;
  /** Whether the size comes first, on a line of its own. Default: `false`. */
  readonly sizeFirst?: boolean;
  /** Whether a whole board on each line is the puzzle's usual form. Default: `false`. */
  readonly boardPerLine?: boolean;
  /** Finds the first number that the rules do not allow. */
  check?(square: Square): BadNumber | undefined;
}

/** Cuts a list into rows of equal width. */
export function rowsOf<Item>(items: ArrayLike<Item>, width: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / width) }, (_, row) =>
    Array.from(
      { length: Math.min(width, items.length - row * width) },
      (_, column) => items[row * width + column],
    ),
  );
}

/** Writes a board in its exact format. */
export function writeSquare(square: Square, format: SquareFormat): string {
  const { size, numbers } = square;
  const width = size * (format.numbersPerCell ?? 1);
  const lines = format.sizeFirst ? [String(size)] : [];
  for (let start = 0; start < numbers.length; start += width)
    lines.push(numbers.slice(start, start + width).join(" "));
  return [...lines, ""].join("\n");
}

/** Checks a board that a program gives as rows, and throws an `InputError` that names the row at fault. */
export function checkRows(rows: readonly ArrayLike<number>[], format: SquareFormat): Square {
  const size = rows.length;
  const width = size * (format.numbersPerCell ?? 1);
  if (!(size >= format.minSize && size <= format.maxSize)) {
    throw new InputError({ expected: `${format.minSize} to ${format.maxSize} rows`, found: String(size) });
  }
  const numbers = rows.flatMap((row, index) => {
    if (row?.length === width) return Array.from(row);
    throw new InputError({
      expected: `${width} numbers in row ${index + 1}`,
      found: String(row?.length ?? row),
    });
  });
  const bad = format.check?.({ size, numbers });
  if (!bad) return { size, numbers };
  const expected = `${bad.expected} in row ${Math.floor(bad.index / width) + 1}`;
  throw new InputError({ expected, found: String(numbers[bad.index]) });
}
