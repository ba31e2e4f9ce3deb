/**
 * Checks that a problem, a game, a strategy or a pruner keeps its contract. A wrong bound or key makes any search return a
 * wrong answer and call it optimal.
 * @module
 */
export { type CheckOptions, checkProblem } from "./check-problem.ts";
export { checkPruner } from "./check-pruner.ts";
export { checkStrategy, type StrategyCheckOptions, type StrategyReport } from "./check-strategy.ts";
export { type Comparison, compareStrategies, type NamedResult, sizeOfTerms } from "./compare-strategies.ts";
export { checkGame } from "./games/check-game.ts";
export type { CheckableGame } from "./games/checkable-game.ts";
export { assertSound, type Coverage, type Finding, type Report } from "./report.ts";
export { scoresAgree } from "./rounding.ts";
