import type { Fault } from "../messages.ts";

/** An error whose line in the input or the code is known. */
export class PlacedError extends Error {
  readonly place: Fault["place"];

  constructor(source: "input" | "code", line: number, reason: string) {
    super(`line ${line}: ${reason}`);
    this.place = { source, line };
  }
}

export function faultOf(error: unknown): Fault {
  if (error instanceof PlacedError) return { message: error.message, place: error.place };
  return { message: error instanceof Error ? error.message : String(error) };
}
