import { randomUUID } from "node:crypto";
import { type Improvement, type IndexedPlan, type Report, splitAhead, type Task } from "@grid/search/split";
import type { PieceOrder } from "./messages.ts";
import { Signals } from "./signals.ts";
import type { Threads } from "./threads.ts";
import type { Transport } from "./transport.ts";

const PIECE_MS = 50;
/** Work past the first best plan of a round is lost, so a piece runs for this part of the time so far (`threads`). */
const PART_OF_ELAPSED = 1 / 128;
const SHORTEST_MS = 3;
/** Each of the caller's seeds has this many for spare threads, far from those that people choose. */
const SEEDS = 2 ** 16;

type Terms = Pick<PieceOrder, "loader" | "job" | "choice" | "limits" | "improverBytes" | "target">;

/** Sends one search's work to the threads of a pool. */
export class ThreadTransport implements Transport {
  readonly slots: number;
  readonly sharers: number;
  readonly improve: Transport["improve"];
  private readonly threads: Threads;
  private readonly signals = new Signals();
  private readonly order: Omit<PieceOrder, "task" | "incumbent">;
  private readonly startedAt = performance.now();
  private seed: number;

  constructor(threads: Threads, terms: Terms) {
    this.slots = threads.count;
    this.sharers = threads.count;
    this.threads = threads;
    this.order = { ...terms, signals: this.signals.buffer, searchId: randomUUID(), budgetMs: PIECE_MS };
    this.seed = SEEDS * (1 + (Number(terms.choice?.strategyOptions?.seed ?? 0) % SEEDS));
    this.improve =
      terms.improverBytes === undefined
        ? undefined
        : (start): Promise<Improvement> => threads.improvePlan({ ...this.order, start, seed: this.seed++ });
  }

  /** In a search by rounds, what is left comes back in stretches, so that idle threads take the earliest. */
  async run(task: Task, incumbent: IndexedPlan | undefined): Promise<Report> {
    const order = { ...this.order, task, incumbent };
    if (!task.round) return this.threads.searchPiece(order);
    const budgetMs = Math.min(PIECE_MS, SHORTEST_MS + PART_OF_ELAPSED * (performance.now() - this.startedAt));
    const report = await this.threads.searchPiece({ ...order, budgetMs });
    return { ...report, rest: report.rest.flatMap((rest) => splitAhead(task.piece, rest)) };
  }

  signalIdle(isIdle: boolean): void {
    this.signals.setIdle(isIdle);
  }

  announce({ cost }: IndexedPlan): void {
    this.signals.share(cost);
  }

  stop(): boolean {
    this.signals.abort();
    return true;
  }
}
