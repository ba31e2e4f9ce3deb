import type { Chore, Reply, Settings } from "./messages.ts";

/** A worker that has not answered Stop by then is stuck in the visitor's code. */
const GRACE_MS = 1500;

/** The page's end of the worker. One chore runs at a time: a new one replaces it. */
export class Solver {
  private readonly onReply: (reply: Reply) => void;
  private readonly onStuck: () => void;
  private worker: Worker | undefined = undefined;
  private isBusy = false;
  private grace: number | undefined = undefined;

  constructor(onReply: (reply: Reply) => void, onStuck: () => void) {
    this.onReply = onReply;
    this.onStuck = onStuck;
  }

  start(chore: Chore, settings: Settings): void {
    this.cancel();
    this.worker ??= this.spawn();
    this.isBusy = true;
    this.worker.postMessage({ chore, settings });
  }

  /** Asks for the best so far. */
  stop(): void {
    this.worker?.postMessage({ chore: "stop" });
    this.grace ??= setTimeout(() => {
      this.cancel();
      this.onStuck();
    }, GRACE_MS);
  }

  /** Drops the chore, and all that it would still have said. */
  cancel(): void {
    if (this.isBusy) {
      this.worker?.terminate();
      this.worker = undefined;
    }
    this.rest();
  }

  private rest(): void {
    clearTimeout(this.grace);
    this.grace = undefined;
    this.isBusy = false;
  }

  private spawn(): Worker {
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.worker) return;
      if (data.kind === "done") this.rest();
      this.onReply(data);
    });
    worker.addEventListener("error", ({ message }) => {
      if (worker !== this.worker) return;
      this.cancel();
      this.onReply({ kind: "error", message: message || "the solver could not be loaded" });
      this.onReply({ kind: "done" });
    });
    return worker;
  }
}
