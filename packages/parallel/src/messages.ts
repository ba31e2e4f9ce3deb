import type { Limits, Outcome, PreparationLimits, Result, SolveOptions } from "@grid/search";
import type { IndexedPlan, Task } from "@grid/search/split";
import type { Job, ModuleJob, StrategyChoice } from "./job.ts";
import type { FileDigests } from "./source/pinned-source.ts";
import { packError, type Thrown, unpackError } from "./thrown.ts";

interface Order {
  readonly loader: string | undefined;
  readonly job: Job | ModuleJob;
  readonly signals: SharedArrayBuffer;
}

/** Asks a thread for a short time's work on a search that others work on too. */
interface SearchOrder extends Order {
  /** Orders with the same id belong to one search, and may share a thread's tables. */
  readonly searchId: string;
  /** Absent for a count. */
  readonly choice: StrategyChoice | undefined;
  readonly limits: PreparationLimits;
  /** The part of the thread's memory that is for improving plans. Default: none. */
  readonly improverBytes?: number;
  readonly budgetMs: number;
  /** A plan that costs this or less is reported at once. */
  readonly target: number;
}

/** Asks a thread to search one piece. */
export interface PieceOrder extends SearchOrder {
  /** What the plug-in must be loaded from, if that matters. */
  readonly files?: FileDigests;
  readonly task: Task;
  readonly incumbent: IndexedPlan | undefined;
}

/** Asks a thread to look for a better plan. */
export interface ImproveOrder extends SearchOrder {
  /** Each order of a search has another. A thread keeps that of its first. */
  readonly seed: number;
  /** The best plan, by its true path. With an infinite cost, it is legal moves that lead to no plan. */
  readonly start: IndexedPlan | undefined;
}

/** Asks a thread to run a case's `prepare`, and so to help with its shared tables. */
export interface PrepareOrder extends Order {
  readonly limits: PreparationLimits;
}

/** Asks a thread to solve a whole case. */
export interface CaseOrder extends Order {
  readonly choice: StrategyChoice;
  readonly limits: Omit<Limits, "signal" | "onProgress"> &
    Pick<SolveOptions, "stopAt" | "stopAtGap" | "repair">;
  /** The plan of `startFrom` as action indexes, since actions may not survive being sent. */
  readonly startPath: readonly number[] | undefined;
}

/** Asks each thread to load plug-ins now. */
export interface PinOrder {
  readonly loader: string | undefined;
  readonly plugins: readonly { readonly name: string; readonly files: FileDigests }[];
  /** How many threads have yet to take this order, in shared memory. */
  readonly awaited: Int32Array;
}

/** A result with its plan as action indexes. */
export interface CaseReport extends Outcome {
  readonly score?: number;
  readonly status: Result<unknown, unknown>["status"];
  readonly path: number[] | undefined;
}

export type Reply<Value> = { readonly value: Value } | { readonly error: Thrown };

export async function reply<Value>(work: () => Promise<Value>): Promise<Reply<Value>> {
  try {
    return { value: await work() };
  } catch (thrown) {
    return { error: packError(thrown) };
  }
}

export function unwrap<Value>(answer: Reply<Value>): Value {
  if ("value" in answer) return answer.value;
  throw unpackError(answer.error);
}
