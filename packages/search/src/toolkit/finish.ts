const BREATH_MS = 15;

// Shared by all searches, so that a long row of short ones lets the event loop turn too.
let breathedAt = 0;

/** Resolves in a later macrotask, the only time at which signals and messages are seen. */
function breathe(): Promise<void> {
  const { setImmediate } = globalThis as { setImmediate?: (task: () => void) => void };
  return new Promise((resolve) => {
    if (setImmediate) return setImmediate(resolve);
    // Browsers delay a timer by 4 ms, but not a message.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Runs a search's steps to their end. */
export function finish<End>(steps: Generator<undefined, End, undefined>): End {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Runs a search's steps to their end, and keeps the event loop turning. */
export async function finishAsync<End>(steps: Generator<undefined, End, undefined>): Promise<End> {
  for (;;) {
    if (performance.now() - breathedAt >= BREATH_MS) {
      await breathe();
      breathedAt = performance.now();
    }
    const step = steps.next();
    if (step.done) return step.value;
  }
}
