import type { Memory } from "../strategy.ts";
import { Halt } from "./halt.ts";

/** The bytes of one search, or an account within them that can be given back all at once. */
export class Budget implements Memory {
  readonly limit: number;
  used = 0;
  peak = 0;
  private readonly parent: Budget | undefined;
  private readonly isCache: boolean;
  private readonly caches = new Set<() => void>();

  constructor(limit: number, parent?: Budget, isCache = false) {
    this.limit = limit;
    this.parent = parent;
    this.isCache = isCache;
  }

  account(): Budget {
    return new Budget(this.limit, this);
  }

  /** An account that takes only what is free, and never makes another cache give way. */
  cacheAccount(limit: number): Budget {
    return new Budget(limit, this, true);
  }

  /** Registers a cache, which must give its bytes back when something that cannot evict needs them. */
  onPressure(shed: () => void): () => void {
    this.caches.add(shed);
    return () => this.caches.delete(shed);
  }

  get available(): number {
    return this.limit - this.used;
  }

  reserve(bytes: number, mayShed = true): void {
    if (this.used + bytes > this.limit) {
      if (mayShed) for (const shed of this.caches) shed();
      if (this.used + bytes > this.limit) throw new Halt("memory");
    }
    this.parent?.reserve(bytes, mayShed && !this.isCache);
    this.used += bytes;
    if (this.used > this.peak) this.peak = this.used;
  }

  release(bytes: number): void {
    this.used -= bytes;
    this.parent?.release(bytes);
  }

  releaseAll(): void {
    this.caches.clear();
    this.release(this.used);
  }
}
