import type { Preparing, TableSharing } from "@grid/puzzle";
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
  private helping: Promise<unknown> | undefined = undefined;
  private readonly failures: unknown[] = [];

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
    const sharing = sharingThrough(store, 1);
    this.sharing = {
      threads: sharing.threads,
      build: (recipe, cache) => this.untilFailure(sharing.build(recipe, cache)),
      find: (recipe, cache) => this.untilFailure(sharing.find(recipe, cache)),
    };
  }

  /** Ends their work, and throws what any of them threw. */
  async dismiss(): Promise<void> {
    this.signals.abort();
    await this.helping;
    this.throwFailure();
  }

  /** The caller's thread builds too, in the place of one of them. */
  private call(): void {
    const help = (): Promise<unknown> =>
      this.threads.prepareCase(this.order).catch((error: unknown) => this.failures.push(error));
    this.helping ??= Promise.all(Array.from({ length: this.threads.count - 1 }, help));
  }

  /** A failure on another thread will fail the search, so there is no use in finishing the table. */
  private *untilFailure<Value>(work: Preparing<Value>): Preparing<Value> {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      yield step.value;
      this.throwFailure();
    }
  }

  private throwFailure(): void {
    if (this.failures.length > 0) throw this.failures[0];
  }
}
