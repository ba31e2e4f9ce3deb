import type { Pruner } from "../../pruner.ts";
import type { Space } from "../../strategy.ts";
import { boundPruner } from "./bound.ts";
import { dominancePruner } from "./dominance.ts";
import { memo } from "./memo.ts";

/** Every built-in pruner that the problem's methods allow, the cheapest first. */
export function availablePruners(space: Space<unknown, unknown>): Pruner[] {
  return [boundPruner(), memo(space.has.bound), dominancePruner()].filter(
    (pruner) => !pruner.missing?.(space).length,
  );
}
