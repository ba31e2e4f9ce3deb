import { availableParallelism } from "node:os";
import type { Report } from "@grid/search/split";
import { Piscina } from "piscina";
import {
  type CaseOrder,
  type CaseReport,
  type PieceOrder,
  type PinOrder,
  type Reply,
  unwrap,
} from "./messages.ts";

/** Worker threads, started at the first order. */
export class Threads {
  readonly count: number;
  private piscina: Piscina | undefined = undefined;

  constructor(wanted: number | "auto") {
    const count = wanted === "auto" ? availableParallelism() : wanted;
    if (!Number.isInteger(count) || count < 1)
      throw new RangeError(`threads must be a whole number, 1 or more, but is ${count}`);
    this.count = count;
  }

  /** Starts every thread, and has it load these plug-ins. It must be the first order. */
  async pinSources(order: Omit<PinOrder, "awaited">): Promise<void> {
    const awaited = new Int32Array(new SharedArrayBuffer(4)).fill(this.count);
    await Promise.all(
      Array.from({ length: this.count }, () => this.send("pinSources", { ...order, awaited })),
    );
  }

  searchPiece(order: PieceOrder): Promise<Report> {
    return this.send("searchPiece", order);
  }

  solveCase(order: CaseOrder): Promise<CaseReport> {
    return this.send("solveCase", order);
  }

  async close(): Promise<void> {
    const { piscina } = this;
    this.piscina = undefined;
    await piscina?.destroy();
  }

  private async send<Value>(name: string, order: unknown): Promise<Value> {
    this.piscina ??= new Piscina({
      filename: new URL("./worker.js", import.meta.url).href,
      minThreads: this.count,
      maxThreads: this.count,
      recordTiming: false,
      // A thread that dies between orders is replaced, and an order that it held is rejected.
    }).on("error", () => undefined);
    const answer: Reply<Value> = await this.piscina.run(order, { name }).catch((error: unknown) => {
      throw new Error(`a worker thread died: ${error instanceof Error ? error.message : String(error)}`);
    });
    return unwrap(answer);
  }
}
