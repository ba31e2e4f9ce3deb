import type { Reply, Request, Task } from "../messages.ts";
import { OWN, type Settings } from "../settings.ts";
import { isLoadFailure, LOAD_FAILURE } from "../wording/load-failure.ts";
import workerAddress from "../worker/main.ts?worker&url";

/** The visitor's problem, if it has not answered Stop by then, is stuck. */
const GRACE_MS = 2000;

/**
 * The page's end of the workers. One task runs at a time: a new one replaces it. The built-in puzzles share a
 * worker that lasts, and keeps their tables. The visitor's code gets a new one for each run.
 */
export class Solver {
  private readonly onReply: (reply: Reply) => void;
  private readonly onKilled: () => void;
  private shared: Worker | undefined = undefined;
  private own: Worker | undefined = undefined;
  /** Replies to any other task are dropped. */
  private id = 0;
  /** Whether the page is searching what the visitor's code exports, and so can ask the search to stop. */
  private isSearchingOwn = false;
  private grace: number | undefined = undefined;

  constructor(onReply: (reply: Reply) => void, onKilled: () => void) {
    this.onReply = onReply;
    this.onKilled = onKilled;
  }

  start(task: Task, settings: Settings): void {
    this.cancel();
    if (settings.puzzle === OWN) this.own = this.spawn();
    else this.shared ??= this.spawn();
    this.post({ id: this.id, task, settings });
  }

  /** Asks for the best so far. Code that cannot answer is ended. */
  stop(): void {
    this.post("stop");
    const kill = (): void => {
      this.cancel();
      this.onKilled();
    };
    if (this.own) this.grace ??= setTimeout(kill, this.isSearchingOwn ? GRACE_MS : 0);
  }

  /** Drops the task, and all that it would still have said. */
  cancel(): void {
    this.post("stop");
    this.own?.terminate();
    this.own = undefined;
    this.id++;
    this.rest();
  }

  private post(request: Request): void {
    (this.own ?? this.shared)?.postMessage(request);
  }

  private rest(): void {
    clearTimeout(this.grace);
    this.grace = undefined;
    this.isSearchingOwn = false;
  }

  private receive(reply: Reply): void {
    if (reply.kind === "outline") this.isSearchingOwn = true;
    if (reply.kind === "done") this.rest();
    // Code that has thrown ends, as it would in Node, whatever its timers would still do.
    if (reply.kind === "error") this.cancel();
    const hasFailedToLoad = reply.kind === "error" && isLoadFailure(reply.fault.message);
    this.onReply(hasFailedToLoad ? { ...reply, fault: { ...reply.fault, message: LOAD_FAILURE } } : reply);
  }

  private spawn(): Worker {
    const worker = new Worker(workerAddress, { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<{ id: number; reply: Reply } | null>) => {
      if (data?.id === this.id) this.receive(data.reply);
    });
    worker.addEventListener("error", ({ message }) => {
      if (worker === this.shared) this.shared = undefined;
      else if (worker !== this.own) return;
      worker.terminate();
      this.receive({ kind: "error", fault: { message: message || LOAD_FAILURE } });
    });
    return worker;
  }
}
