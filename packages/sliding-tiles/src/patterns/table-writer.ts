import { cellDistance } from "./board-masks.ts";
import type { Orders } from "./orders.ts";
import { bitsPerCell, MOST_DETOURS, tableLength } from "./table.ts";

/** Entries that differ only in this many low digits lie close enough to stay in the processor's cache. */
const LOW_DIGITS = 5;
/** A pattern has at most eight digits and eight places. */
const TERMS_PER_SHAPE = 64;
/** A sum of terms has a Manhattan distance in these bits, and the low digits of an index above them. */
const DISTANCE_BITS = 6;

/**
 * Turns the distances that a sweep found into a table's entries. An order's first tile is the highest digit.
 * It works by *runs*: the orders of one shape that agree on the high digits.
 */
export class TableWriter {
  readonly table: Uint8Array;
  /** For each value of the high digits, where its runs start in `distances`. */
  readonly runs: number[][] = [];
  private readonly tiles: number;
  private readonly bits: number;
  private readonly runLength: number;
  private readonly distances: Uint8Array;
  /** What a tile adds to a sum, by shape, digit and place. */
  private readonly terms: Int32Array;
  /** For each order, the place of each digit's tile, in three bits. */
  private readonly places: Int32Array;

  constructor(
    size: number,
    goals: readonly number[],
    shapes: readonly (readonly number[])[],
    { list, tiles }: Orders,
    distances: Uint8Array,
  ) {
    this.table = new Uint8Array(tableLength(size, tiles));
    this.tiles = tiles;
    this.bits = bitsPerCell(size);
    this.runLength = goals.slice(0, LOW_DIGITS).reduce((product, _, digit) => product * (digit + 1), 1);
    this.distances = distances;
    this.places = Int32Array.from(list, (order) => order.reduce((packed, place) => (packed << 3) | place, 0));
    this.terms = new Int32Array(shapes.length * TERMS_PER_SHAPE);
    for (const [shape, cells] of shapes.entries()) {
      for (let digit = 0; digit < tiles; digit++) {
        for (let place = 0; place < tiles; place++) {
          const index = digit < LOW_DIGITS ? cells[place] << (this.bits * digit) : 0;
          this.terms[TERMS_PER_SHAPE * shape + 8 * digit + place] =
            (index << DISTANCE_BITS) + cellDistance(size, goals[digit], cells[place]);
        }
      }
      for (let rank = 0; rank < list.length; rank += this.runLength) {
        let high = 0;
        for (let tile = 0; tile < tiles - LOW_DIGITS; tile++)
          high = (high << this.bits) | cells[list[rank][tile]];
        this.runs[high] ??= [];
        this.runs[high].push(shape * list.length + rank);
      }
    }
  }

  write(high: number, start: number): void {
    const { table, runLength, distances, terms, places } = this;
    const rank = start % places.length;
    const row = TERMS_PER_SHAPE * Math.floor(start / places.length);
    const highIndex = high << (this.bits * LOW_DIGITS);
    let highSum = 0;
    for (let digit = LOW_DIGITS; digit < this.tiles; digit++)
      highSum += terms[row + 8 * digit + ((places[rank] >> (3 * digit)) & 7)];
    for (let offset = 0; offset < runLength; offset++) {
      const order = places[rank + offset];
      const sum =
        highSum +
        terms[row | (order & 7)] +
        terms[row | 8 | ((order >> 3) & 7)] +
        terms[row | 16 | ((order >> 6) & 7)] +
        terms[row | 24 | ((order >> 9) & 7)] +
        terms[row | 32 | ((order >> 12) & 7)];
      const index = highIndex | (sum >> DISTANCE_BITS);
      const detours = (distances[start + offset] - (sum & ((1 << DISTANCE_BITS) - 1))) >> 1;
      // The count is negative for a placement that no moves reach, and must not spill into its neighbour.
      table[index >>> 1] |= (Math.min(MOST_DETOURS, detours) & MOST_DETOURS) << (4 * (index & 1));
    }
  }
}
