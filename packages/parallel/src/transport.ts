import type { Strategy } from "@grid/search";
import type { Improvement, IndexedPlan, Report, Task } from "@grid/search/split";
import type { Journal } from "./checkpoint/journal.ts";
import type { ParallelOptions } from "./job.ts";

/** How tasks reach workers. It is all that threads and machines do differently. */
export interface Transport {
  /** How many tasks can run at once; `Infinity` if workers split their own pieces and a queue holds them. */
  readonly slots: number;
  /** How many workers share the memory cap. */
  readonly sharers: number;
  /** The incumbent that an earlier run of the same search left. */
  readonly earlierBest?: IndexedPlan;
  run(task: Task, incumbent: IndexedPlan | undefined): Promise<Report>;
  /** Has a worker run the strategy's `improver` for a short time, from a plan. Present if they have memory for it. */
  readonly improve?: ((start: IndexedPlan | undefined) => Promise<Improvement>) | undefined;
  /** Says whether a worker is idle, so that the others should hand their pieces back soon. */
  signalIdle?(isIdle: boolean): void;
  /** Passes on a new incumbent. */
  announce?(incumbent: IndexedPlan, score: number): void;
  /** Ends the work. It returns whether the tasks that are out will still report. */
  stop(): boolean;
}

/** Opens a way to workers. */
type Connect = (terms: {
  /** A plan that costs this or less should be reported at once. */
  readonly target: number;
  /** That of all workers, and the part of each one's that is for improving plans. */
  readonly memoryLimitBytes: number;
  readonly improverBytes: number | undefined;
}) => Promise<Transport>;

/** What a search has to work with. */
export interface Means {
  readonly connect: Connect;
  /** The threads of a pool. Absent for a cluster. */
  readonly threads?: number;
  readonly journal?: Journal | undefined;
}

/** Their plans count only where a search ends before its proof. Under a node limit, they would make results differ. */
export function usesSpareThreads(
  strategy: Strategy | undefined,
  options: ParallelOptions,
  threads: number,
): boolean {
  const { timeLimitMs = Infinity, nodeLimit = Infinity, stopAt, stopAtGap } = options;
  const endsEarly = timeLimitMs < Infinity || (stopAt ?? stopAtGap) !== undefined;
  return (
    threads > 1 && endsEarly && nodeLimit === Infinity && strategy?.improver?.optionSpecs?.seed !== undefined
  );
}
