/**
 * Dividing a search among threads or machines: for a strategy that can be divided, and for what carries its pieces.
 * @module
 */
export {
  type Findings,
  type IndexedPlan,
  type Piece,
  type Round,
  type RoundReport,
  type Rounds,
  type Walker,
  WHOLE,
} from "../division.ts";
export { SPARE_MEMORY } from "../portfolio/policy.ts";
export { checkOptions, DEFAULT_MEMORY_BYTES } from "../run/check-options.ts";
export { addStats, NO_WORK } from "../run/statistics.ts";
export { bySubtrees } from "./by-subtrees.ts";
export { DividedSearch } from "./divided-search.ts";
export { divisionOf } from "./division-of.ts";
export { Improver, type ImproverLimits } from "./improver.ts";
export { actionsAlong, pathOf, planAlong } from "./indexed-plans.ts";
export { indexedStart } from "./outside-plans.ts";
export { type PieceControl, PieceSearch } from "./piece-search.ts";
export { prepare } from "./prepare.ts";
export type { Report, RoundsSnapshot, Snapshot, Task } from "./protocol.ts";
export { type Improvement, SpareImprover } from "./spare-improver.ts";
export { splitAhead, splitPiece } from "./split-piece.ts";
export { Standings } from "./standings.ts";
