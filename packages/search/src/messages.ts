import { ProblemError } from "./errors.ts";

/** A value as an error message shows it. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** The error for a method of the user's that returned the wrong thing. */
export function badResult(method: string, expected: string, found: unknown): ProblemError {
  return new ProblemError(method, `${method}() must return ${expected}, but returned ${describe(found)}`);
}

/** The error for an option with a wrong value. */
export function badOption(name: string, expected: string, found: unknown): RangeError {
  return new RangeError(`${name} must be ${expected}, but is ${describe(found)}`);
}
