import type { Traits } from "../strategy.ts";

/** Those of a search that expands its frontier in the order of a bound. */
export const BEST_FIRST: Traits = { raisesBound: true, keepsFrontier: true, nodeCost: 2 };
