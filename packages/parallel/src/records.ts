// The parts of a search that both clusters and checkpoints store, and how they are checked when read back.
import { z } from "zod";

/** JSON has no infinities, so they are stored as words. */
export const amountSchema = z.union([z.number(), z.enum(["Infinity", "-Infinity"]).transform(Number)]);
export const wholeSchema = z.int().nonnegative();
export const countSchema = z.string().regex(/^\d+$/).transform(BigInt);
export const indexesSchema = z.array(wholeSchema);

export const pieceSchema = z
  .object({ path: indexesSchema, ends: indexesSchema })
  .refine(({ path, ends }) => path.length === ends.length);
export const incumbentSchema = z.object({
  cost: z.number(),
  rounding: z.number().optional(),
  path: indexesSchema,
});

/** JSON, with what it cannot hold spelt out. */
export function spelled(value: object): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === "bigint" || part === Infinity || part === -Infinity ? String(part) : part,
  );
}
