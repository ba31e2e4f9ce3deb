import { availableParallelism } from "node:os";
import type { Stats } from "@grid/search";
import { addStats, type IndexedPlan, NO_WORK } from "@grid/search/split";
import type { Transport } from "./transport.ts";

/** A search that ends sooner than this is not worth a thread's start. */
const DELAY_MS = 40;
/**
 * Early in a process V8's compilers keep a core busy. A thread that takes it from them leaves a search of one second
 * with a quarter of its nodes, and pays only in one of this length (`threads`).
 */
const OUTLASTS_WARM_UP_MS = 2500;
const FREE_CORE = 0.85;

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** What spare threads work on. */
export interface Improvable {
  /** The plan to start from. */
  best(): IndexedPlan | undefined;
  take(plan: IndexedPlan): void;
}

/** Keeps threads improving the plan of a search that runs on this one. */
export class SpareThreads {
  stats: Stats = NO_WORK;
  hasFailed = false;
  private readonly search: Improvable;
  private transport: Transport | undefined = undefined;
  private timer: NodeJS.Timeout | undefined = undefined;
  private working: Promise<PromiseSettledResult<void>[]> | undefined = undefined;
  private isStopped = false;

  constructor(search: Improvable) {
    this.search = search;
  }

  /** Starts them, unless time is short and no core is free. */
  start(count: number, timeLimitMs: number, connect: () => Promise<Transport>): void {
    const [startedAt, used] = [performance.now(), processorMs()];
    this.timer = setTimeout(() => {
      const busyCores = (processorMs() - used) / (performance.now() - startedAt);
      if (timeLimitMs < OUTLASTS_WARM_UP_MS && availableParallelism() - busyCores < FREE_CORE) return;
      const connecting = connect();
      this.working = Promise.allSettled(Array.from({ length: count }, () => this.keepBusy(connecting)));
    }, DELAY_MS);
  }

  /** Waits for their last plans, and throws what any of them threw. */
  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.timer);
    this.transport?.stop();
    for (const end of (await this.working) ?? []) if (end.status === "rejected") throw end.reason;
  }

  private async keepBusy(connecting: Promise<Transport>): Promise<void> {
    try {
      this.transport = await connecting;
      while (!this.isStopped && this.transport.improve) {
        const { plan, stats, isDone } = await this.transport.improve(this.search.best());
        this.stats = addStats(this.stats, stats);
        if (plan) this.search.take(plan);
        if (isDone) return;
      }
    } catch (error) {
      this.hasFailed = true;
      throw error;
    }
  }
}
