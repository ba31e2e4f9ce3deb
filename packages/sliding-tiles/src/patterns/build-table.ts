import { maskOf } from "./board-masks.ts";
import { OrderSets } from "./order-sets.ts";
import { findOutlines } from "./outlines.ts";
import { Sweep } from "./sweep.ts";
import { TableWriter } from "./table-writer.ts";

/** The sweep's share of the time. */
const SWEPT = 0.65;
const OUTLINES_PER_SLICE = 256;
const RUNS_PER_SLICE = 1024;

/** The table for the tiles that belong in `goals`, lowest digit first. It yields the part that is done. */
export function* buildTable(
  size: number,
  goals: readonly number[],
): Generator<number, Uint8Array, undefined> {
  const sets = new OrderSets(goals.length);
  const { shapes, outlines } = yield* findOutlines(size, maskOf(goals), sets);
  const goalOrder = goals.toReversed().map((goal) => shapes[0].indexOf(goal));

  const sweep = new Sweep(sets, { shapes, outlines }, sets.orders.rankOf(goalOrder));
  for (let distance = 0, layer = sweep.takeLayer(); layer.length > 0; distance++, layer = sweep.takeLayer()) {
    for (let at = 0; at < layer.length; at++) {
      sweep.expand(layer[at], distance);
      if (at % OUTLINES_PER_SLICE === 0) yield (SWEPT * sweep.placed) / sweep.distances.length;
    }
  }

  const writer = new TableWriter(size, goals, shapes, sets.orders, sweep.distances);
  for (const [high, starts = []] of writer.runs.entries()) {
    for (let at = 0; at < starts.length; at++) {
      writer.write(high, starts[at]);
      if (at % RUNS_PER_SLICE === 0) yield SWEPT + ((1 - SWEPT) * high) / writer.runs.length;
    }
  }
  return writer.table;
}
