import { writeAside } from "../terminal/output.ts";

/**
 * Sends what a plug-in prints to standard error, so that scores and JSON stay clean. It is written at once,
 * since a thread's own streams would hold it back until the search paused.
 */
export function divertPrinting(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      writeAside(chunk);
      const done = rest.at(-1);
      if (typeof done === "function") process.nextTick(done);
      return true;
    };
  }
}
