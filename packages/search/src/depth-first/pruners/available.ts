import type { Pruner } from "../../pruner.ts";
import type { Space } from "../../strategy.ts";
import { boundPruner } from "./bound.ts";
import { dominancePruner } from "./dominance.ts";
import { memoPruner, OPTIONAL_MEMO } from "./memo.ts";

/** Every built-in pruner that the problem's methods allow, the cheapest first. */
export function availablePruners(space: Space<unknown, unknown>): Pruner[] {
  return [boundPruner(), space.has.bound ? OPTIONAL_MEMO : memoPruner(), dominancePruner()].filter(
    (pruner) => !pruner.missing?.(space).length,
  );
}
