// A checkpoint is one line of JSON. It holds action indexes and costs, and nothing of any table.
import { createHash } from "node:crypto";
import type { IndexedPlan, Snapshot } from "@grid/search/split";
import { z } from "zod";
import { amountSchema, countSchema, incumbentSchema, pieceSchema, spelled, wholeSchema } from "../records.ts";
import { CheckpointError } from "./checkpoint-error.ts";

const KIND = "grid-checkpoint";
const FORMAT = 1;

/** The digest of each thing that makes a search what it is, by a name that users know. */
export type Identity = Readonly<Record<string, string>>;

/** How far a search has come. */
export interface Progress {
  /** The best plan, by its true path. */
  readonly plan?: IndexedPlan | undefined;
  /** What a search on one thread has proven. */
  readonly lowerBound?: number | undefined;
  /** A divided search, and the name of its division. */
  readonly pieces?: (Snapshot & { readonly strategy: string }) | undefined;
}

const roundReport = z.object({ nextLimit: amountSchema, expanded: wholeSchema, cycles: wholeSchema });
const contentSchema = z.object({
  identity: z.record(z.string(), z.string()),
  plan: incumbentSchema.optional(),
  lowerBound: amountSchema.optional(),
  pieces: z
    .object({
      strategy: z.string(),
      best: incumbentSchema.optional(),
      count: countSchema,
      unfinished: z.array(pieceSchema),
      lowerBound: amountSchema,
      improverBound: amountSchema,
      passedOver: amountSchema,
      rounds: z
        .object({ ended: z.array(roundReport.nullable()), limit: amountSchema, soFar: roundReport })
        .optional(),
    })
    .optional(),
});

export function digestOfText(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

export function encode(identity: Identity, progress: Progress): string {
  const content = spelled({ identity, ...progress });
  return `{"kind":"${KIND}","format":${FORMAT},"digest":"${digestOfText(content)}","content":${content}}\n`;
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** The progress in a file's text, if it is whole and of this search. */
export function decode(file: string, text: string, identity: Identity): Progress {
  const refuse = (fault: string): CheckpointError =>
    new CheckpointError(`${file} ${fault}. Name another file, or delete this one to start again`);
  const { kind, format, digest, content } = parse(text);
  if (kind !== KIND)
    throw refuse(
      text.includes(KIND) ? "is a damaged checkpoint: expected whole JSON" : "is not a checkpoint of Grid's",
    );
  if (format !== FORMAT)
    throw new CheckpointError(
      `expected ${file} in format ${FORMAT}; found ${format}. Use the Grid that wrote it`,
    );
  const parsed = contentSchema.safeParse(content);
  if (!parsed.success || digest !== digestOfText(JSON.stringify(content)))
    throw refuse("is a damaged checkpoint: its content does not match its digest");
  const { identity: stored, ...progress } = parsed.data;
  const differing = Object.keys({ ...identity, ...stored }).filter((part) => identity[part] !== stored[part]);
  if (differing.length > 0)
    throw refuse(`is the checkpoint of another search: it differs in its ${differing.join(", ")}`);
  return progress;
}
