import { lowestBit } from "./board-masks.ts";
import type { OrderSets, SparseRow } from "./order-sets.ts";
import type { Outline, Outlines } from "./outlines.ts";

/**
 * A breadth-first sweep from the goal, where only the moves of a pattern's tiles count.
 * A state is an outline and an order of the tiles. All orders of an outline have the same moves, so they
 * advance together, as a row of bits that stays in the processor's cache.
 */
export class Sweep {
  /** The distance of each placement from the goal, by shape and then by order. */
  readonly distances: Uint8Array;
  /** How many placements have their distance. */
  placed = 0;
  private readonly sets: OrderSets;
  /** A row for each outline: the orders that moves have led to, and those of them that were expanded. */
  private readonly reached: Int32Array;
  private readonly expanded: Int32Array;
  /** A row for each shape: the orders that have their distance. */
  private readonly measured: Int32Array;
  /** The new orders of the outline in hand. */
  private readonly fresh: SparseRow;
  private nextLayer = new Set<Outline>();

  constructor(sets: OrderSets, { shapes, outlines }: Outlines, goalRank: number) {
    const { words, bitsPerWord } = sets;
    this.distances = new Uint8Array(shapes.length * words * bitsPerWord);
    this.sets = sets;
    this.reached = new Int32Array(outlines.length * words);
    this.expanded = new Int32Array(outlines.length * words);
    this.measured = new Int32Array(shapes.length * words);
    this.fresh = { count: 0, words: new Int32Array(words), bits: new Int32Array(words) };
    for (const outline of outlines.filter(({ shape }) => shape === 0)) {
      this.reached[outline.id * words + Math.floor(goalRank / bitsPerWord)] = 1 << (goalRank % bitsPerWord);
      this.nextLayer.add(outline);
    }
  }

  /** Each move flips the parity of an outline, so expanding a layer adds to no row of that layer. */
  takeLayer(): Outline[] {
    const layer = [...this.nextLayer];
    this.nextLayer = new Set();
    return layer;
  }

  expand(outline: Outline, distance: number): void {
    const { sets, fresh } = this;
    this.takeFresh(outline);
    if (fresh.count === 0) return;
    this.measure(outline, distance);
    for (const { to, shift } of outline.moves) {
      sets.addMoved(this.reached, to.id * sets.words, fresh, shift);
      this.nextLayer.add(to);
    }
  }

  private takeFresh({ id }: Outline): void {
    const { reached, expanded } = this;
    const { words, bits } = this.fresh;
    let count = 0;
    for (let word = 0, at = id * words.length; word < words.length; word++, at++) {
      const fresh = reached[at] & ~expanded[at];
      expanded[at] |= fresh;
      words[count] = word;
      bits[count] = fresh;
      // One more if any bit is set. A branch here would be unpredictable.
      count += (0 - fresh) >>> 31;
    }
    this.fresh.count = count;
  }

  /** The first outline of a shape to reach an order gives that placement its distance. */
  private measure({ shape }: Outline, distance: number): void {
    const { measured, distances } = this;
    const { count, words, bits } = this.fresh;
    const { bitsPerWord } = this.sets;
    let placed = 0;
    for (let at = 0; at < count; at++) {
      const word = shape * words.length + words[at];
      for (let rest = bits[at] & ~measured[word]; rest !== 0; rest &= rest - 1, placed++)
        distances[word * bitsPerWord + lowestBit(rest)] = distance;
      measured[word] |= bits[at];
    }
    this.placed += placed;
  }
}
