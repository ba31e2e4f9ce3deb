import type { Request, Send } from "../messages.ts";

let controller = new AbortController();
let queue = Promise.resolve();

// Safari runs a worker's entry a second time if a chunk imports from it, so this file shares nothing with them.
const loading = import("./perform.ts");

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  controller.abort();
  if (request === "stop") return;
  controller = new AbortController();
  const { id, task, settings } = request;
  const send: Send = (reply) => postMessage({ id, reply });
  const context = { settings, signal: controller.signal, send };
  queue = queue.then(async () => (await loading).perform(task, context)).catch(reportError);
});
