// What @grid/cluster builds on. It pins this package's exact version, and nothing here is public.

export { isModuleJob, sendable } from "./check-job.ts";
export { countDivided, solveDivided } from "./divide.ts";
export { type LoadedJob, loaderAt, loadJob, strategyOf } from "./load-job.ts";
export {
  amountSchema,
  countSchema,
  incumbentSchema,
  indexesSchema,
  pieceSchema,
  spelled,
  wholeSchema,
} from "./records.ts";
export { Signals } from "./signals.ts";
export { JobConflictError } from "./source/job-conflict-error.ts";
export { digestOf, type FileDigests, isSourceChanged } from "./source/pinned-source.ts";
export { isBuiltInName, sourceOf } from "./source/source.ts";
export { Threads } from "./threads.ts";
export { packError, type Thrown, unpackError } from "./thrown.ts";
export type { Transport } from "./transport.ts";
