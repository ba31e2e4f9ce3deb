import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { BROKEN } from "../exit-status.ts";
import { Failure } from "../failure.ts";
import { exitWith } from "../terminal/exit.ts";
import { processSignals, type StopSignal, statusAfter } from "../terminal/interrupt.ts";
import { note } from "../terminal/output.ts";

/** How long a plug-in has to come back from a call, once a signal has arrived. */
const PATIENCE_MS = 3000;

/** Nobody may be there to send a second SIGTERM, so only Ctrl-C waits for one. */
function losePatience(name: StopSignal): void {
  const isAttended = name === "SIGINT";
  note(`the plug-in has not come back from a call${isAttended ? ". Press Ctrl-C again to end it" : ""}`);
  if (!isAttended) exitWith(statusAfter(name));
}

/**
 * Runs a command on a thread of its own, and returns its exit status. Signals are heard only between
 * JavaScript tasks, so on the main thread a plug-in's endless loop would leave the process deaf to them.
 */
export async function runIsolated(args: readonly string[]): Promise<number> {
  const thread = new Worker(new URL("./isolated.js", import.meta.url), { argv: [...args] });
  // Until the command asks for them, signals end the process as they would any other.
  thread.once("message", () =>
    processSignals((name) => {
      thread.postMessage(name);
      setTimeout(losePatience, PATIENCE_MS, name);
    }),
  );
  try {
    const [status] = await once(thread, "exit");
    return status;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw new Failure(
      "the plug-in filled the heap. NODE_OPTIONS=--max-old-space-size=MB gives it more",
      BROKEN,
    );
  }
}
