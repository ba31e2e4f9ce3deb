import type { OptionValues } from "@grid/puzzle";
import type { Limits, Outcome, PreparationLimits, Result, SolveOptions } from "@grid/search";
import type { Incumbent, Task } from "@grid/search/internal";
import type { StrategyChoice } from "./job.ts";

interface Order {
  readonly loader: string | undefined;
  readonly job: { readonly puzzle: string; readonly input: string; readonly options?: OptionValues };
  readonly signals: SharedArrayBuffer;
}

/** Asks a thread to search one piece. */
export interface PieceOrder extends Order {
  /** Orders with the same id belong to one search, and may share a thread's tables. */
  readonly searchId: string;
  /** Absent for a count. */
  readonly choice: StrategyChoice | undefined;
  readonly limits: PreparationLimits;
  readonly task: Task;
  readonly incumbent: Incumbent | undefined;
  readonly budgetMs: number;
  /** A plan that costs this or less is reported at once. */
  readonly target: number;
}

/** Asks a thread to solve a whole case. */
export interface CaseOrder extends Order {
  readonly choice: StrategyChoice;
  readonly limits: Omit<Limits, "signal" | "onProgress"> & Pick<SolveOptions, "stopAt">;
}

/** A result with its plan as action indexes. */
export interface CaseReport extends Outcome {
  readonly status: Result<unknown, unknown>["status"];
  readonly path: number[] | undefined;
}

/** Errors lose their class and their own fields between threads, so they travel as data. */
export type Reply<Value> = { readonly value: Value } | { readonly error: Record<string, unknown> };

export async function reply<Value>(work: () => Promise<Value>): Promise<Reply<Value>> {
  try {
    return { value: await work() };
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    const plainFields = Object.entries(error).filter(([, value]) =>
      ["string", "number"].includes(typeof value),
    );
    return {
      error: {
        ...Object.fromEntries(plainFields),
        name: error.name,
        message: error.message,
        stack: error.stack,
      },
    };
  }
}

export function unwrap<Value>(answer: Reply<Value>): Value {
  if ("value" in answer) return answer.value;
  throw Object.assign(new Error(), answer.error);
}
