import type { TableSharing } from "@grid/puzzle";
import type { PrepareOrder } from "../messages.ts";
import { Signals } from "../signals.ts";
import type { Threads } from "../threads.ts";
import { type StoreLink, sharingThrough } from "./sharing.ts";

/** Has the threads prepare a case too, once the caller's thread begins to build a shared table for it. */
export class BuildCrew {
  readonly sharing: TableSharing;
  private readonly threads: Threads;
  private readonly order: PrepareOrder;
  private readonly signals: Signals;
  private helping: Promise<PromiseSettledResult<void>[]> | undefined = undefined;

  constructor(threads: Threads, order: PrepareOrder) {
    const { tables } = threads;
    this.threads = threads;
    this.order = order;
    this.signals = new Signals(order.signals);
    const store = {
      *open(size) {
        yield;
        return tables.open(size);
      },
      tidy: (name) => tables.tidy(name),
      callForHelp: () => this.call(),
    } satisfies StoreLink;
    // The caller's thread prepares under the whole memory cap.
    this.sharing = sharingThrough(store, 1);
  }

  /** Ends their work, and throws what any of them threw. */
  async dismiss(): Promise<void> {
    this.signals.abort();
    for (const outcome of (await this.helping) ?? []) if (outcome.status === "rejected") throw outcome.reason;
  }

  /** The caller's thread builds too, in the place of one of them. */
  private call(): void {
    const { threads, order } = this;
    this.helping ??= Promise.allSettled(
      Array.from({ length: threads.count - 1 }, () => threads.prepareCase(order)),
    );
  }
}
