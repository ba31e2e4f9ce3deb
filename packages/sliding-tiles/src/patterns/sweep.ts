import { lowestBit } from "./board-masks.ts";
import { type OrderSets, WORD_BITS, WORD_MASK } from "./order-sets.ts";
import type { Outlines } from "./outlines.ts";

/** What the threads of a sweep share. */
interface Sizes {
  readonly shapes: number;
  readonly outlines: number;
  /** The words in a row of orders. */
  readonly words: number;
  readonly orders: number;
}

export function sweepBytes({ shapes, outlines, words, orders }: Sizes): number {
  return 4 * (outlines * (2 * words + 1) + shapes * words) + shapes * orders;
}

/**
 * A breadth-first sweep from the goal, where only the moves of a pattern's tiles count.
 * A state is an outline and an order of the tiles. All orders of an outline have the same moves, so they
 * advance together, as a row of bits that stays in the processor's cache.
 *
 * Each move flips the parity of a shape. A shape reads the frontiers of the other parity and writes only its own
 * rows, so all shapes of a layer can advance at once.
 */
export class Sweep {
  /** The distance of each placement from the goal, by shape and then by order. */
  readonly distances: Uint8Array;
  private readonly sets: OrderSets;
  private readonly outlines: Outlines;
  /** A row for each outline: the orders that were reached. */
  private readonly reached: Int32Array;
  /** A sparse row for each outline, and its length: the orders that its last layer reached first. */
  private readonly frontiers: Int32Array;
  private readonly frontierLengths: Int32Array;
  /** A row for each shape: the orders that have their distance. */
  private readonly measured: Int32Array;
  /** The orders that arrive at the outline in hand. It is this thread's own. */
  private readonly arrivals: Int32Array;

  constructor(sets: OrderSets, outlines: Outlines, memory: ArrayBufferLike) {
    const [shapeCount, outlineCount] = [outlines.shapes.length, outlines.firstMove.length - 1];
    let used = 0;
    const take = (length: number): Int32Array => {
      used += 4 * length;
      return new Int32Array(memory, used - 4 * length, length);
    };
    this.sets = sets;
    this.outlines = outlines;
    this.reached = take(outlineCount * sets.words);
    this.frontiers = take(outlineCount * sets.words);
    this.frontierLengths = take(outlineCount);
    this.measured = take(shapeCount * sets.words);
    this.distances = new Uint8Array(memory, used, shapeCount * sets.orders.list.length);
    this.arrivals = new Int32Array(sets.words);
  }

  /** Writes a shape's rows before they are read, which halves the page faults. */
  clear(shape: number): void {
    const { firstOutline } = this.outlines;
    const { words } = this.sets;
    this.reached.fill(0, firstOutline[shape] * words, firstOutline[shape + 1] * words);
    this.measured.fill(0, shape * words, (shape + 1) * words);
  }

  /** Makes layer 0 of one placement, wherever the blank is. */
  start(shape: number, rank: number): void {
    const { firstOutline } = this.outlines;
    const { bitsPerWord } = this.sets;
    for (let outline = firstOutline[shape]; outline < firstOutline[shape + 1]; outline++) {
      this.arrivals[Math.floor(rank / bitsPerWord)] = 1 << (rank % bitsPerWord);
      this.frontierLengths[outline] = this.keepFresh(outline);
      this.measure(shape, outline, 0);
    }
  }

  /** Finds a shape's states at a distance, and returns whether there are any. */
  advance(shape: number, distance: number): boolean {
    const { firstOutline } = this.outlines;
    let isAnyFresh = false;
    for (let outline = firstOutline[shape]; outline < firstOutline[shape + 1]; outline++) {
      const length = this.gather(outline) ? this.keepFresh(outline) : 0;
      this.frontierLengths[outline] = length;
      if (length === 0) continue;
      this.measure(shape, outline, distance);
      isAnyFresh = true;
    }
    return isAnyFresh;
  }

  /** Returns whether anything arrived. */
  private gather(outline: number): boolean {
    const { sets, frontiers, frontierLengths, arrivals } = this;
    const { firstMove, sources, shifts } = this.outlines;
    let total = 0;
    for (let move = firstMove[outline]; move < firstMove[outline + 1]; move++) {
      const start = sources[move] * sets.words;
      const length = frontierLengths[sources[move]];
      if (length > 0) sets.addMoved(arrivals, frontiers, start, start + length, shifts[move]);
      total += length;
    }
    return total > 0;
  }

  /** Empties the arrivals, makes the new ones an outline's frontier, and returns its length. */
  private keepFresh(outline: number): number {
    const { reached, frontiers, arrivals } = this;
    const { words } = this.sets;
    const row = outline * words;
    let end = row;
    for (let word = 0; word < words; word++) {
      const known = reached[row + word];
      const fresh = arrivals[word] & ~known;
      arrivals[word] = 0;
      reached[row + word] = known | fresh;
      frontiers[end] = (word << WORD_BITS) | fresh;
      // One more if any bit is set. A branch here would be unpredictable.
      end += (0 - fresh) >>> 31;
    }
    return end - row;
  }

  /** The first outline of a shape to reach an order gives that placement its distance. */
  private measure(shape: number, outline: number, distance: number): void {
    const { measured, distances, frontiers } = this;
    const { words, bitsPerWord } = this.sets;
    const end = outline * words + this.frontierLengths[outline];
    for (let at = outline * words; at < end; at++) {
      const word = shape * words + (frontiers[at] >>> WORD_BITS);
      const fresh = frontiers[at] & WORD_MASK & ~measured[word];
      measured[word] |= fresh;
      for (let rest = fresh; rest !== 0; rest &= rest - 1)
        distances[word * bitsPerWord + lowestBit(rest)] = distance;
    }
  }
}
