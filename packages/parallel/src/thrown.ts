// Errors lose their class and their own fields between threads and machines, so they travel as data.
import { InputError } from "@grid/puzzle";
import { MisfitError, ProblemError } from "@grid/search";

const CLASSES = new Map<string, new (...args: never[]) => Error>(
  Object.entries({
    InputError,
    ProblemError,
    MisfitError,
    EvalError,
    RangeError,
    ReferenceError,
    SyntaxError,
    TypeError,
    URIError,
  }),
);

/** An error as JSON can hold it. */
export interface Thrown {
  /** Its nearest class that both ends have. */
  readonly kind: string;
  readonly message: string;
  readonly stack?: string;
  /** Its name, and those of its own fields that are data. */
  readonly fields: Readonly<Record<string, unknown>>;
  readonly cause?: Thrown;
}

function isData(value: unknown): boolean {
  try {
    return JSON.stringify(structuredClone(value)) !== undefined;
  } catch {
    return false;
  }
}

/** `outer` holds the errors that it caused, since causes can form a circle. */
export function packError(thrown: unknown, outer: readonly unknown[] = []): Thrown {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const { name, message, stack, cause } = error;
  // A plug-in may have its own copy of Grid's classes, which only the name gives away.
  const [kind] = [...CLASSES].find(([known, type]) => name === known || error instanceof type) ?? ["Error"];
  const fields = { ...Object.fromEntries(Object.entries(error).filter(([, value]) => isData(value))), name };
  const hasCause = cause instanceof Error && !outer.includes(cause);
  return { kind, message, stack, fields, cause: hasCause ? packError(cause, [...outer, error]) : undefined };
}

export function unpackError({ kind, message, stack, fields, cause }: Thrown): Error {
  // The class's own constructor is passed over: it would word the message a second time.
  const error: Error = Reflect.construct(Error, [message], CLASSES.get(kind) ?? Error);
  Object.defineProperties(error, Object.getOwnPropertyDescriptors(fields));
  error.stack = stack;
  if (cause) error.cause = unpackError(cause);
  return error;
}
