import { cellDistance, cellsOf } from "./board-masks.ts";
import { Orders } from "./orders.ts";
import { masksOf, type Outlines, placeOf } from "./outlines.ts";
import { bitsPerCell, MOST_DETOURS, tableLength } from "./table.ts";

/** Entries that differ only in this many low digits lie close enough to stay in the processor's cache. */
const LOW_DIGITS = 5;
/** A *sum* has a Manhattan distance in these bits, and the low digits of an index above them. */
const DISTANCE_BITS = 6;
const DISTANCE_MASK = (1 << DISTANCE_BITS) - 1;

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
  private readonly outlines: Outlines;
  private readonly distances: Uint8Array;
  /** Each set of cells that the low digits' tiles can take. */
  private readonly lowMasks: readonly number[];
  private readonly runLength: number;
  /** The sum for each of those sets, and each order of the tiles in it. */
  private readonly sums: Int32Array;
  private readonly block: Uint8Array;

  constructor(size: number, goals: readonly number[], outlines: Outlines, distances: Uint8Array) {
    this.size = size;
    this.goals = goals;
    this.bits = bitsPerCell(size);
    this.lowDigits = Math.min(LOW_DIGITS, goals.length);
    this.blocks = 2 ** (this.bits * (goals.length - this.lowDigits));
    this.outlines = outlines;
    this.distances = distances;
    this.lowMasks = masksOf(this.lowDigits, size * size);
    const orders = new Orders(this.lowDigits).list;
    this.runLength = orders.length;
    this.sums = this.lowSums(Uint8Array.from(orders.flat()));
    this.block = new Uint8Array(tableLength(size, this.lowDigits));
  }

  /** Writes the block whose high digits are `high`. */
  write(high: number, table: Uint8Array): void {
    const { size, goals, bits, lowDigits, lowMasks, block } = this;
    const highCells = new Int32Array(goals.length - lowDigits);
    let [highMask, highDistance] = [0, 0];
    for (let tile = 0; tile < highCells.length; tile++) {
      const cell = (high >> (bits * (highCells.length - 1 - tile))) & ((1 << bits) - 1);
      if (cell >= size * size || highMask & (1 << cell)) return;
      highCells[tile] = cell;
      highMask |= 1 << cell;
      highDistance += cellDistance(size, cell, goals[goals.length - 1 - tile]);
    }
    block.fill(0);
    for (let low = 0; low < lowMasks.length; low++) {
      if ((lowMasks[low] & highMask) === 0)
        this.writeRun(this.startOfRun(lowMasks[low] | highMask, highCells), low, highDistance);
    }
    table.set(block, high * block.length);
  }

  /** `places` has the orders of the low digits' tiles, back to back. */
  private lowSums(places: Uint8Array): Int32Array {
    const { size, goals, bits, lowDigits, lowMasks, runLength } = this;
    const sums = new Int32Array(lowMasks.length * runLength);
    const terms = new Int32Array(lowDigits);
    for (let low = 0; low < lowMasks.length; low++) {
      const cells = cellsOf(lowMasks[low]);
      for (let tile = 0, digit = lowDigits - 1; digit >= 0; tile++, digit--) {
        for (let place = 0; place < lowDigits; place++) {
          const cell = cells[place];
          terms[place] = (cell << (bits * digit + DISTANCE_BITS)) + cellDistance(size, goals[digit], cell);
        }
        for (let order = 0; order < runLength; order++)
          sums[low * runLength + order] += terms[places[order * lowDigits + tile]];
      }
    }
    return sums;
  }

  /** Where the distances of a run start. Orders are ranked as in a dictionary. */
  private startOfRun(taken: number, highCells: Int32Array): number {
    let rank = this.outlines.shapeOf(taken);
    for (let tile = 0, left = taken; tile < highCells.length; left ^= 1 << highCells[tile++])
      rank = rank * (this.goals.length - tile) + placeOf(highCells[tile], left);
    return rank * this.runLength;
  }

  private writeRun(start: number, low: number, highDistance: number): void {
    const { block, distances, sums, runLength } = this;
    const firstSum = low * runLength;
    for (let order = 0; order < runLength; order++) {
      const sum = sums[firstSum + order];
      const index = sum >> DISTANCE_BITS;
      const detours = (distances[start + order] - highDistance - (sum & DISTANCE_MASK)) >> 1;
      // The count is negative for a placement that no moves reach, and must not spill into its neighbour.
      block[index >> 1] |= (Math.min(MOST_DETOURS, detours) & MOST_DETOURS) << ((index & 1) << 2);
    }
  }
}
