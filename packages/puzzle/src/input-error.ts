import { printable } from "./text/printable.ts";

/** What is wrong with some input, and where. */
export interface InputFault {
  /** The line, from 1. */
  readonly line?: number;
  /** What should have been there, such as "3 numbers". */
  readonly expected: string;
  /** What was. */
  readonly found: string;
}

/** Input that a puzzle cannot read. Its message is safe to print: control characters are escaped. */
export class InputError extends Error {
  /** Tells it apart even between copies of this package. */
  override readonly name: string = "InputError";
  /** The line at fault, from 1, where known. */
  readonly line: number | undefined;
  /** The message without its line. */
  readonly reason: string;

  /** Takes a fault, or a message of your own with its line. */
  constructor(fault: InputFault | string, line?: number) {
    const reason = printable(
      typeof fault === "string" ? fault : `expected ${fault.expected}, found ${fault.found}`,
    );
    const at = typeof fault === "string" ? line : fault.line;
    super(typeof at === "number" ? `line ${at}: ${reason}` : reason);
    this.line = typeof at === "number" ? at : undefined;
    this.reason = reason;
  }
}

/** Recognises an `InputError`, even one from another copy of this package. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === "InputError";
}
