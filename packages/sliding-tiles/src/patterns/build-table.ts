import type { Stage } from "@grid/puzzle";
import { cellDistance, cellsOf, maskOf } from "./board-masks.ts";
import { OrderSets, wordsFor } from "./order-sets.ts";
import { factorial } from "./orders.ts";
import { Outlines, placeOf } from "./outlines.ts";
import { Sweep, sweepBytes } from "./sweep.ts";
import { TableWriter } from "./table-writer.ts";

/** The sweep's share of the time. */
const SWEPT = 0.7;
const SHAPES_PER_PART = 32;

/** Enough for the sweep, even if each free cell were a region. Pages that are never touched cost nothing. */
export function scratchBytesFor(size: number, tiles: number): number {
  const free = size * size - tiles;
  let shapes = 1;
  for (let tile = 1; tile <= tiles; tile++) shapes = (shapes * (free + tile)) / tile;
  return sweepBytes({ shapes, outlines: shapes * free, words: wordsFor(tiles), orders: factorial(tiles) });
}

/** The stages of the table for the tiles that belong in `goals`, lowest digit first. */
export function* tableStages(
  size: number,
  goals: readonly number[],
  table: ArrayBufferLike,
  scratch: ArrayBufferLike,
): Generator<Stage | undefined, void, boolean> {
  const sets = new OrderSets(goals.length);
  const outlines = new Outlines(size, goals.length);
  for (const pause of outlines.explore(sets)) yield pause;
  const shapes = outlines.shapes.map(cellsOf);
  const all = [...shapes.keys()];
  const parityOf = (cells: readonly number[]): number =>
    cells.reduce((sum, cell) => sum + cellDistance(size, 0, cell), 0) % 2;
  const byParity = [0, 1].map((parity) => all.filter((shape) => parityOf(shapes[shape]) === parity));

  const sweep = new Sweep(sets, outlines, scratch);
  const home = maskOf(goals);
  const goalRank = sets.orders.rankOf(goals.toReversed().map((goal) => placeOf(goal, home)));
  yield { ...forShapes(all, (shape) => sweep.clear(shape)), progress: [0, 0] };
  yield { parts: 1, work: () => sweep.start(outlines.shapeOf(home), goalRank), progress: [0, 0] };

  // Few placements are further away than this.
  const far = 1.5 * size * goals.length;
  const sweptBy = (distance: number): number => SWEPT * Math.min(1, distance / far);
  for (let distance = 1, isGrowing = true; isGrowing; distance++) {
    const layer = byParity[(parityOf(goals) + distance) % 2];
    isGrowing = yield {
      ...forShapes(layer, (shape) => sweep.advance(shape, distance)),
      progress: [sweptBy(distance - 1), sweptBy(distance)],
    };
  }

  const writer = new TableWriter(size, goals, outlines, sweep.distances);
  const bytes = new Uint8Array(table);
  yield { parts: writer.blocks, work: (block) => writer.write(block, bytes), progress: [SWEPT, 1] };
}

function forShapes(shapes: readonly number[], work: (shape: number) => unknown): Stage {
  return {
    parts: Math.ceil(shapes.length / SHAPES_PER_PART),
    work: (part) =>
      shapes
        .slice(part * SHAPES_PER_PART, (part + 1) * SHAPES_PER_PART)
        .map(work)
        .includes(true),
  };
}
