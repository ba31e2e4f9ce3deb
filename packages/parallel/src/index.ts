/**
 * One search on many threads.
 * @module
 */
export { CheckpointError } from "./checkpoint/checkpoint-error.ts";
export type {
  Checkpointing,
  Job,
  Loader,
  ModuleJob,
  ParallelLimits,
  ParallelOptions,
  StrategyChoice,
} from "./job.ts";
export { Pool, type PoolOptions, solveParallel } from "./pool.ts";
