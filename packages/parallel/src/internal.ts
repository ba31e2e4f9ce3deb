// What @grid/cluster builds on. It pins this package's exact version, and nothing here is public.
export type { Transport } from "./coordinate.ts";
export { countDivided, solveDivided } from "./divide.ts";
export { type LoadedJob, loaderAt, loadJob, strategyOf } from "./load-job.ts";
export { digestOf, type FileDigests, isSourceChanged } from "./pinned-source.ts";
export { Signals } from "./signals.ts";
export { Threads } from "./threads.ts";
export { packError, type Thrown, unpackError } from "./thrown.ts";
