import { fromStored } from "./corner.ts";

/**
 * A board, packed into small whole numbers. Read it with {@link tilesOf}: its other fields may change.
 */
export interface Position {
  /** The number of columns: on a square board, the length of a side. */
  readonly size: number;
}

/** Where the blank belongs: `"blank-first"` is `0 1 2 …`, and `"blank-last"` is `1 2 … 0`. */
export type Goal = "blank-first" | "blank-last";

/** A board as rows, or as all its tiles in one array, with 0 for the blank. */
export type Tiles = readonly number[] | readonly (readonly number[])[];

export const TILES_PER_WORD = 6;
export const TILE_BITS = 5;
const TILE_MASK = 31;

/**
 * Named fields, since a move on them takes half the time of one on an array.
 * The board is stored mirrored and renumbered, so that its goal is `0 1 2 …`.
 */
export class Packed implements Position {
  readonly size: number;
  readonly goal: readonly number[];
  blank = 0;
  manhattan = 0;
  /** The tiles, cell by cell, six to a word. */
  word0 = 0;
  word1 = 0;
  word2 = 0;
  word3 = 0;
  word4 = 0;
  /** Indexes into the first three patterns' tables. */
  direct0 = 0;
  direct1 = 0;
  direct2 = 0;
  /** The same for the board reflected in its main diagonal, which is just as far from the goal. */
  reflected0 = 0;
  reflected1 = 0;
  reflected2 = 0;

  constructor(size: number, goal: readonly number[]) {
    this.size = size;
    this.goal = goal;
  }
}

/** A board that the pattern databases do not serve. */
export class Rectangle implements Position {
  readonly size: number;
  readonly tiles: Uint8Array;
  blank = 0;
  manhattan = 0;

  constructor(columns: number, cells: number) {
    this.size = columns;
    this.tiles = new Uint8Array(cells);
  }
}

export function tileAt({ word0, word1, word2, word3, word4 }: Packed, cell: number): number {
  // Masks choose the word, since a branch here would be unpredictable. Each is all ones if the cell is past a word.
  const past0 = (5 - cell) >> 31;
  const past1 = (11 - cell) >> 31;
  const past2 = (17 - cell) >> 31;
  const past3 = (23 - cell) >> 31;
  const word =
    word0 ^
    ((word0 ^ word1) & past0) ^
    ((word1 ^ word2) & past1) ^
    ((word2 ^ word3) & past2) ^
    ((word3 ^ word4) & past3);
  return (word >> (TILE_BITS * (cell + TILES_PER_WORD * (past0 + past1 + past2 + past3)))) & TILE_MASK;
}

/** The tiles of a position, row by row, with 0 for the blank. */
export function tilesOf(position: Position): number[] {
  if ("tiles" in position) return [...(position as Rectangle).tiles];
  const tiles = Array.from({ length: position.size ** 2 }, (_, cell) => tileAt(position as Packed, cell));
  return fromStored(tiles, (position as Packed).goal, position.size);
}
