/**
 * One search on many machines, through BullMQ and Redis.
 * @module
 */
export { Cluster, type ClusterOptions, type JobNaming } from "./cluster.ts";
export { type ClusterWorker, startWorker, type WorkerOptions } from "./cluster-worker.ts";
export { ClusterError, JobConflictError } from "./errors.ts";
export type { JobSummary } from "./manage-jobs.ts";
export type { ServerOptions } from "./server.ts";
