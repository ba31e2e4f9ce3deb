import { cellDistance, maskOf } from "./board-masks.ts";
import { Orders } from "./orders.ts";
import { placeOf } from "./outlines.ts";
import { bitsPerCell, MOST_DETOURS, tableLength } from "./table.ts";

/** Entries that differ only in this many low digits lie close enough to stay in the processor's cache. */
const LOW_DIGITS = 5;
/** A sum of terms has a Manhattan distance in these bits, and the low digits of an index above them. */
const DISTANCE_BITS = 6;

/**
 * Turns the distances that a sweep found into a table's entries. An order's first tile is the highest digit.
 * A *block* is the entries that agree on the high digits, and a *run* is those of them that have one shape.
 */
export class TableWriter {
  readonly blocks: number;
  private readonly size: number;
  private readonly goals: readonly number[];
  private readonly bits: number;
  private readonly lowDigits: number;
  private readonly shapes: readonly (readonly number[])[];
  private readonly masks: readonly number[];
  private readonly distances: Uint8Array;
  /** What a tile adds to a sum, by cell and digit. */
  private readonly terms: Int32Array;
  /** The same for the run in hand, by digit and by place among the low digits' cells. */
  private readonly runTerms = new Int32Array(8 * LOW_DIGITS);
  /** For each order of a run, the place of each low digit's tile, in three bits. */
  private readonly places: Int32Array;
  private readonly block: Uint8Array;

  constructor(
    size: number,
    goals: readonly number[],
    shapes: readonly (readonly number[])[],
    distances: Uint8Array,
  ) {
    this.size = size;
    this.goals = goals;
    this.bits = bitsPerCell(size);
    this.lowDigits = Math.min(LOW_DIGITS, goals.length);
    this.blocks = 2 ** (this.bits * (goals.length - this.lowDigits));
    this.shapes = shapes;
    this.masks = shapes.map(maskOf);
    this.distances = distances;
    this.terms = new Int32Array(size * size * LOW_DIGITS);
    for (let cell = 0; cell < size * size; cell++) {
      for (let digit = 0; digit < this.lowDigits; digit++) {
        this.terms[LOW_DIGITS * cell + digit] =
          (cell << (this.bits * digit + DISTANCE_BITS)) + cellDistance(size, goals[digit], cell);
      }
    }
    this.places = Int32Array.from(new Orders(this.lowDigits).list, (order) =>
      order.reduce((packed, place) => (packed << 3) | place, 0),
    );
    this.block = new Uint8Array(tableLength(size, this.lowDigits));
  }

  /** Writes the block whose high digits are `high`. */
  write(high: number, table: Uint8Array): void {
    const { size, goals, bits, lowDigits, masks, block } = this;
    const highCells = new Int32Array(goals.length - lowDigits);
    let [highMask, highSum] = [0, 0];
    for (let tile = 0; tile < highCells.length; tile++) {
      const cell = (high >> (bits * (highCells.length - 1 - tile))) & ((1 << bits) - 1);
      if (cell >= size * size || highMask & (1 << cell)) return;
      highCells[tile] = cell;
      highMask |= 1 << cell;
      highSum += cellDistance(size, cell, goals[goals.length - 1 - tile]);
    }
    block.fill(0);
    for (let shape = 0; shape < masks.length; shape++) {
      if ((masks[shape] & highMask) !== highMask) continue;
      this.gatherTerms(this.shapes[shape], highMask);
      this.writeRun(this.startOfRun(shape, highCells), highSum);
    }
    table.set(block, high * block.length);
  }

  private gatherTerms(cells: readonly number[], highMask: number): void {
    const { terms, runTerms } = this;
    let place = 0;
    for (const cell of cells) {
      if (highMask & (1 << cell)) continue;
      for (let digit = 0; digit < LOW_DIGITS; digit++)
        runTerms[8 * digit + place] = terms[LOW_DIGITS * cell + digit];
      place++;
    }
  }

  /** Where the distances of a run start. Orders are ranked as in a dictionary. */
  private startOfRun(shape: number, highCells: Int32Array): number {
    let [rank, left, choices] = [shape, this.masks[shape], this.goals.length];
    for (const cell of highCells) {
      rank = rank * choices-- + placeOf(cell, left);
      left ^= 1 << cell;
    }
    return rank * this.places.length;
  }

  private writeRun(start: number, highSum: number): void {
    const { block, distances, runTerms, places } = this;
    for (let offset = 0; offset < places.length; offset++) {
      const order = places[offset];
      const sum =
        highSum +
        runTerms[order & 7] +
        runTerms[8 | ((order >> 3) & 7)] +
        runTerms[16 | ((order >> 6) & 7)] +
        runTerms[24 | ((order >> 9) & 7)] +
        runTerms[32 | ((order >> 12) & 7)];
      const index = sum >> DISTANCE_BITS;
      const detours = (distances[start + offset] - (sum & ((1 << DISTANCE_BITS) - 1))) >> 1;
      // The count is negative for a placement that no moves reach, and must not spill into its neighbour.
      block[index >>> 1] |= (Math.min(MOST_DETOURS, detours) & MOST_DETOURS) << (4 * (index & 1));
    }
  }
}
