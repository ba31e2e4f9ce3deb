import type { Memory, Room } from "../strategy.ts";
import { Halt } from "../toolkit/halt.ts";
import { Arena } from "./arena.ts";
import { HeapGuard } from "./heap-guard.ts";

/** The bytes of one search. */
export class Budget implements Memory {
  readonly limit: number;
  used = 0;
  peak = 0;
  readonly arena = new Arena();
  private readonly heap = new HeapGuard();
  private caches: Set<() => void> | undefined = undefined;

  constructor(limit: number) {
    this.limit = limit;
  }

  get available(): number {
    return this.limit - this.used;
  }

  allocate(bytes: number): Room {
    return this.arena.allocate(bytes);
  }

  onPressure(shed: () => void): () => void {
    this.caches ??= new Set();
    this.caches.add(shed);
    return () => this.caches?.delete(shed);
  }

  reserve(bytes: number): void {
    if (bytes > this.available) for (const shed of this.caches ?? []) shed();
    if (bytes > this.available || this.heap.isNearlyFull()) throw new Halt("memory");
    this.used += bytes;
    if (this.used > this.peak) this.peak = this.used;
  }

  release(bytes: number): void {
    this.used -= bytes;
  }
}
