import { BoardMasks, lowestBit } from "./board-masks.ts";
import type { OrderSets, Shift } from "./order-sets.ts";

const SHAPES_PER_SLICE = 256;

/**
 * A *shape* is the cells that a pattern's tiles take, whichever tile is where. An *outline* is a shape, and the
 * region of the other cells that has the blank. Both are numbered, and so are the moves that arrive at outlines.
 */
export class Outlines {
  /** The mask of each shape, in rising order. */
  readonly shapes: readonly number[];
  /** Where the outlines of each shape start, and where the last end. */
  readonly firstOutline: number[] = [0];
  /** The same for the moves that arrive at each outline. */
  readonly firstMove: number[] = [0];
  /** For each move, the outline that it leaves, and what it does to the order of the tiles. */
  readonly sources: number[] = [];
  readonly shifts: (Shift | undefined)[] = [];
  private readonly masks: BoardMasks;
  private readonly regions: number[] = [];
  private readonly shapeByMask = new Map<number, number>();

  constructor(size: number, tiles: number) {
    this.masks = new BoardMasks(size);
    this.shapes = masksOf(tiles, size * size);
  }

  /** Lists the outlines and their moves, a slice at a time. */
  *explore(sets: OrderSets): Generator<undefined, void, undefined> {
    for (let shape = 0; shape < this.shapes.length; shape++) {
      this.addOutlines(shape);
      if (shape % SHAPES_PER_SLICE === 0) yield;
    }
    for (let shape = 0; shape < this.shapes.length; shape++) {
      for (let outline = this.firstOutline[shape]; outline < this.firstOutline[shape + 1]; outline++)
        this.addMoves(this.shapes[shape], this.regions[outline], sets);
      if (shape % SHAPES_PER_SLICE === 0) yield;
    }
  }

  shapeOf(taken: number): number {
    return this.shapeByMask.get(taken) as number;
  }

  private addOutlines(shape: number): void {
    const taken = this.shapes[shape];
    for (let free = this.masks.outside(taken); free !== 0; ) {
      const region = this.masks.regionOf(lowestBit(free), taken);
      this.regions.push(region);
      free &= ~region;
    }
    this.firstOutline.push(this.regions.length);
    this.shapeByMask.set(taken, shape);
  }

  /** Moves can be taken back, so a tile may have come from any cell that it can go to. */
  private addMoves(taken: number, region: number, sets: OrderSets): void {
    for (let tiles = taken & this.masks.around(region); tiles !== 0; tiles &= tiles - 1) {
      const to = lowestBit(tiles);
      for (let cells = this.masks.around(1 << to) & region; cells !== 0; cells &= cells - 1) {
        const from = lowestBit(cells);
        const before = taken ^ (1 << to) ^ (1 << from);
        this.sources.push(this.outlineOf(before, to));
        this.shifts.push(sets.shift(placeOf(from, before), placeOf(to, taken)));
      }
    }
    this.firstMove.push(this.sources.length);
  }

  private outlineOf(taken: number, blank: number): number {
    let outline = this.firstOutline[this.shapeOf(taken)];
    while ((this.regions[outline] & (1 << blank)) === 0) outline++;
    return outline;
  }
}

/** Every way to take `count` of the first `cells` cells, in rising order. */
export function masksOf(count: number, cells: number, taken = 0, masks: number[] = []): number[] {
  if (count === 0) masks.push(taken);
  else for (let top = count - 1; top < cells; top++) masksOf(count - 1, top, taken | (1 << top), masks);
  return masks;
}

/** How many of the taken cells come before one. */
export function placeOf(cell: number, taken: number): number {
  let place = 0;
  for (let earlier = taken & ((1 << cell) - 1); earlier !== 0; earlier &= earlier - 1) place++;
  return place;
}
