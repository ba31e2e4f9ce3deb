import type { Stats } from "@grid/search";
import { addStats, type IndexedPlan, NO_WORK } from "@grid/search/split";
import type { Transport } from "./transport.ts";

/** A search that ends sooner than this is not worth a thread's start. */
const DELAY_MS = 5;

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

  start(count: number, connect: () => Promise<Transport>): void {
    this.timer = setTimeout(() => {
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
