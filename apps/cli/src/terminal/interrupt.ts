import { INTERRUPTED } from "../exit-status.ts";

/** Turns Ctrl-C into a signal, so that the best so far can be printed. A second one exits at once. */
export function catchInterrupt(): AbortSignal {
  const controller = new AbortController();
  process.on("SIGINT", () => {
    if (controller.signal.aborted) process.exit(INTERRUPTED);
    controller.abort();
  });
  return controller.signal;
}
