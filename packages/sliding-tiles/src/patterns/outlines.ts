import { BoardMasks, cellsOf, lowestBit } from "./board-masks.ts";
import type { OrderSets, Shift } from "./order-sets.ts";

/** Which cells a pattern's tiles take, whichever tile is where, and which region of the rest has the blank. */
export interface Outline {
  readonly id: number;
  /** The index of its cells among the shapes. */
  readonly shape: number;
  readonly moves: { readonly to: Outline; readonly shift: Shift | undefined }[];
}

export interface Outlines {
  /** Each set of cells that the tiles can take, in rising order. The first is the start. */
  readonly shapes: readonly (readonly number[])[];
  readonly outlines: readonly Outline[];
}

const OUTLINES_PER_SLICE = 256;

/** Every outline that moves lead to from the cells in the mask `start`. */
export function* findOutlines(
  size: number,
  start: number,
  sets: OrderSets,
): Generator<0, Outlines, undefined> {
  const masks = new BoardMasks(size);
  const shapes: number[][] = [];
  const shapeByMask = new Map<number, number>();
  const outlineByKey = new Map<number, Outline>();
  const queue: { outline: Outline; taken: number; region: number }[] = [];

  const outlineOf = (taken: number, blank: number): Outline => {
    const region = masks.regionOf(blank, taken);
    const key = 32 * taken + lowestBit(region);
    let outline = outlineByKey.get(key);
    if (!outline) {
      const shape = shapeByMask.get(taken) ?? shapes.push(cellsOf(taken)) - 1;
      outline = { id: queue.length, shape, moves: [] };
      shapeByMask.set(taken, shape);
      outlineByKey.set(key, outline);
      queue.push({ outline, taken, region });
    }
    return outline;
  };

  for (const blank of cellsOf(masks.outside(start))) outlineOf(start, blank);
  for (const { outline, taken, region } of queue) {
    for (const [place, from] of shapes[outline.shape].entries()) {
      for (const cell of cellsOf(masks.around(1 << from) & region)) {
        const to = outlineOf(taken ^ (1 << from) ^ (1 << cell), from);
        outline.moves.push({ to, shift: sets.shift(place, shapes[to.shape].indexOf(cell)) });
      }
    }
    if (outline.id % OUTLINES_PER_SLICE === 0) yield 0;
  }
  return { shapes, outlines: [...outlineByKey.values()] };
}
