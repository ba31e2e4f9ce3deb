import { availableParallelism } from "node:os";
import type { Improvement, Report } from "@grid/search/split";
import { Piscina } from "piscina";
import {
  type CaseOrder,
  type CaseReport,
  type ImproveOrder,
  type PieceOrder,
  type PinOrder,
  type PrepareOrder,
  type Reply,
  unwrap,
} from "./messages.ts";
import { serve } from "./tables/store-messages.ts";
import { TableStore } from "./tables/table-store.ts";

/** Worker threads, each started when an order first needs it. */
export class Threads {
  readonly count: number;
  readonly tables: TableStore;
  private piscina: Piscina | undefined = undefined;

  constructor(wanted: number | "auto") {
    const count = wanted === "auto" ? availableParallelism() : wanted;
    if (!Number.isInteger(count) || count < 1)
      throw new RangeError(`threads must be a whole number, 1 or more, but is ${count}`);
    this.count = count;
    this.tables = new TableStore(count);
  }

  /** Starts every thread, and has it load these plug-ins. It must be the first order. */
  async pinSources(order: Omit<PinOrder, "awaited">): Promise<void> {
    const awaited = new Int32Array(new SharedArrayBuffer(4)).fill(this.count);
    await Promise.all(
      Array.from({ length: this.count }, () => this.send("pinSources", { ...order, awaited })),
    );
  }

  prepareCase(order: PrepareOrder): Promise<void> {
    return this.sendCapped("prepareCase", order);
  }

  searchPiece(order: PieceOrder): Promise<Report> {
    return this.sendCapped("searchPiece", order);
  }

  improvePlan(order: ImproveOrder): Promise<Improvement> {
    return this.sendCapped("improvePlan", order);
  }

  solveCase(order: CaseOrder): Promise<CaseReport> {
    return this.sendCapped("solveCase", order);
  }

  async close(): Promise<void> {
    const { piscina } = this;
    this.piscina = undefined;
    this.tables.clear();
    await piscina?.destroy();
  }

  /** An order has one thread's share of the memory cap, and shared tables are kept within the whole. */
  private sendCapped<Value>(name: string, order: PrepareOrder | CaseOrder): Promise<Value> {
    this.tables.capacity = this.count * (order.limits.memoryLimitBytes ?? Infinity);
    return this.send(name, order);
  }

  private async send<Value>(name: string, order: unknown): Promise<Value> {
    this.piscina ??= new Piscina({
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: 0,
      idleTimeout: Infinity,
      maxThreads: this.count,
      recordTiming: false,
      workerData: { threads: this.count },
    })
      .on("message", (message) => serve(this.tables, message))
      // A thread that dies between orders is replaced, and an order that it held is rejected.
      .on("error", () => undefined);
    const answer: Reply<Value> = await this.piscina.run(order, { name }).catch((error: unknown) => {
      this.tables.spoilUnfinished();
      throw new Error(`a worker thread died: ${error instanceof Error ? error.message : String(error)}`);
    });
    return unwrap(answer);
  }
}
