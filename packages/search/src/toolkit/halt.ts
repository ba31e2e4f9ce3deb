import type { StopReason } from "../result.ts";

/** Thrown through a strategy to end it early, as a rule at a limit. It is no `Error`, so it costs no stack trace. */
export class Halt {
  readonly reason: StopReason | undefined;
  readonly isGridHalt = true;

  /** A plug-in may bring strategies from its own copy of this package. */
  static [Symbol.hasInstance](thrown: unknown): thrown is Halt {
    return (thrown as Partial<Halt> | undefined)?.isGridHalt === true;
  }

  constructor(reason: StopReason | undefined) {
    this.reason = reason;
  }
}

/** Whether what was thrown is the memory cap ending a search. A strategy may catch that, free memory and go on. */
export function isOutOfMemory(thrown: unknown): boolean {
  return thrown instanceof Halt && thrown.reason === "memory";
}
