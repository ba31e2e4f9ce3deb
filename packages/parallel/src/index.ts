/**
 * One search on many threads.
 * @module
 */
export type { Job, Loader, ParallelLimits, ParallelOptions, StrategyChoice } from "./job.ts";
export { Pool, type PoolOptions, solveParallel } from "./pool.ts";
