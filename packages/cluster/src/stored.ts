// Everything that is kept in Redis, and how it is checked when read back.
import {
  amountSchema as amount,
  countSchema,
  incumbentSchema as incumbent,
  indexesSchema as indexes,
  pieceSchema as piece,
  spelled,
  type Thrown,
  wholeSchema as whole,
} from "@grid/parallel/internal";
import type { Report, Task } from "@grid/search/split";
import { z } from "zod";
import { ClusterError } from "./errors.ts";

export const FORMAT = 1;
/** The format of a spec with a `start`, so that a Grid that would overlook the start refuses the job. */
export const FORMAT_WITH_START = 2;

const format = z.literal(FORMAT);

const optionValues = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));

/** What a job asks. It never changes. */
export const specSchema = z.object({
  format: z.literal([FORMAT, FORMAT_WITH_START]),
  /** Tells this job from an earlier one of the same name that was removed. */
  id: z.string(),
  request: z.object({
    puzzle: z.string(),
    version: z.string(),
    input: z.string(),
    options: optionValues,
    /** Absent for a count. */
    strategy: z.string().optional(),
    /** Absent if none is set. */
    strategyOptions: optionValues.optional(),
    /** The digest of a plug-in's source. Absent for a built-in puzzle, and where the source is unknown. */
    source: z.string().optional(),
    /** The plan of `startFrom`, as action indexes. Finished pieces hold only for it, since it cut their ties. */
    start: indexes.optional(),
  }),
});

/** What the submitter last said of a job. */
export const statusSchema = z.object({
  format,
  state: z.enum(["running", "paused", "done", "failed"]),
  updatedAt: z.number(),
  piecesDone: whole,
  piecesLeft: whole,
  score: z.number().optional(),
});

export const bestSchema = z.object({ format, id: z.string(), best: incumbent });

/** The data of a BullMQ job. */
export const orderSchema = z.object({
  format,
  job: z.string(),
  id: z.string(),
  task: z.object({
    piece,
    round: z
      .object({ floor: amount, limit: amount, checksCycles: z.boolean() })
      .transform(({ floor, ...round }) => ({ ...round, lowerBound: floor }))
      .optional(),
    nodeLimit: amount,
  }),
});

/** The return value of a BullMQ job. */
export const resultSchema = z.object({
  format,
  report: z
    .object({
      rest: z.array(piece),
      best: incumbent.optional(),
      floor: amount,
      passedOver: amount.optional(),
      nextLimit: amount,
      count: countSchema,
      setback: z.enum(["memory", "cycles"]).optional(),
      stats: z.object({
        expanded: whole,
        generated: whole,
        pruned: whole,
        prunedBy: z.record(z.string(), whole),
        memoHits: whole,
        maxDepth: whole,
        peakBytes: z.number(),
        elapsedMs: z.number(),
      }),
    })
    .transform(({ floor, setback, ...report }) => ({ ...report, lowerBound: floor, stoppedBy: setback })),
});

/** The source with which a job that was stored with none was first resumed. */
export const adoptionSchema = z.object({ format, source: z.string() });

const thrown: z.ZodType<Thrown> = z.object({
  kind: z.string(),
  message: z.string(),
  stack: z.string().optional(),
  fields: z.record(z.string(), z.unknown()),
  cause: z.lazy(() => thrown).optional(),
});

/** What a piece threw. */
export const failureSchema = z.object({ format, error: thrown });

export type Spec = z.infer<typeof specSchema> & {
  /** Whether its source was taken on trust, so that its earlier pieces are in the queue of no source. */
  readonly isAdopted?: boolean;
};
export type Status = z.infer<typeof statusSchema>;

// The format keeps its own names for two fields. The schemas above translate them back.
export function storedTask({ round, ...task }: Task): object {
  return {
    ...task,
    round: round && { floor: round.lowerBound, limit: round.limit, checksCycles: round.checksCycles },
  };
}

export function storedReport({ lowerBound, stoppedBy, ...report }: Report): object {
  return { ...report, floor: lowerBound, setback: stoppedBy };
}

/** Stamps a value with the format version, and spells what JSON cannot hold. */
export function encode(value: object): string {
  return spelled({ format: FORMAT, ...value });
}

export function decode<Value>(schema: z.ZodType<Value>, what: string, text: unknown): Value {
  let value: unknown;
  try {
    value = JSON.parse(String(text));
  } catch {
    throw new ClusterError(`${what} on the server is damaged: expected JSON`);
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const { path, message } = issue;
  if (path[0] === "format" && issue.code === "invalid_value")
    throw new ClusterError(
      `${what} on the server is not in format ${issue.values.join(" or ")}: use the Grid that stored it`,
    );
  throw new ClusterError(`${what} on the server is damaged at ${path.join(".")}: ${message}`);
}
