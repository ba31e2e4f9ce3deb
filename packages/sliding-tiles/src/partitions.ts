/** Tiles whose moves one table counts. No tile is in two patterns, so their counts add up. */
export interface Pattern {
  /** The tiles, which are also their goal cells. */
  readonly tiles: readonly number[];
  /** Whether to look the pattern up flipped left to right, which lets it share a table with its mirror image. */
  readonly isMirrored?: boolean;
}

/** The patterns for each size of board. */
const PATTERNS: Readonly<Record<number, readonly Pattern[]>> = {
  2: [{ tiles: [1, 2] }, { tiles: [3] }],
  3: [{ tiles: [1, 2, 4, 5] }, { tiles: [3, 6, 7, 8] }],
  4: [
    { tiles: [4, 5, 8, 9, 12, 13] },
    { tiles: [7, 6, 11, 10, 15, 14], isMirrored: true },
    { tiles: [1, 2, 3] },
  ],
  5: [
    { tiles: [1, 2, 5, 6] },
    { tiles: [3, 4, 8, 9] },
    { tiles: [7, 10, 11, 12] },
    { tiles: [13, 14, 18, 19] },
    { tiles: [15, 16, 20, 21] },
    { tiles: [17, 22, 23, 24] },
  ],
};

/** Tiles of a board, shared out among patterns. */
export interface Partition {
  readonly size: number;
  readonly patterns: readonly Pattern[];
}

/** The one table of the 15-puzzle's 7-7-1 partition. Its other seven tiles are the mirror image. */
export const LARGE_FIFTEEN: Partition = { size: 4, patterns: [{ tiles: [1, ...PATTERNS[4][0].tiles] }] };

export function partitionFor(size: number): Partition {
  return { size, patterns: PATTERNS[size] };
}

/** A cell as the pattern's table knows it. */
export function tableCell(size: number, { isMirrored }: Pattern, cell: number): number {
  return isMirrored ? cell + size - 1 - 2 * (cell % size) : cell;
}
