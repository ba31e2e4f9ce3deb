import type { Memory, Room } from "../strategy.ts";
import { Halt } from "./halt.ts";
import { takeRoom } from "./take-room.ts";

/** A part of a search's memory that can be given back all at once. */
export class MemoryAccount implements Memory {
  /** The bytes reserved through it. */
  used = 0;
  private readonly parent: Memory;
  private readonly cacheLimit: number | undefined;
  private registrations: (() => void)[] = [];

  /** With a `cacheLimit` it takes at most that, and only what is free: it never makes a cache give way. */
  constructor(parent: Memory, cacheLimit?: number) {
    this.parent = parent;
    this.cacheLimit = cacheLimit;
  }

  get limit(): number {
    return this.cacheLimit ?? this.parent.limit ?? Infinity;
  }

  get available(): number {
    return Math.min(this.limit - this.used, this.parent.available ?? Infinity);
  }

  reserve(bytes: number): void {
    if (this.cacheLimit !== undefined && bytes > this.available) throw new Halt("memory");
    this.parent.reserve(bytes);
    this.used += bytes;
  }

  release(bytes: number): void {
    this.used -= bytes;
    this.parent.release(bytes);
  }

  allocate(bytes: number): Room {
    return takeRoom(this.parent, bytes);
  }

  onPressure(shed: () => void): () => void {
    const unregister = this.parent.onPressure?.(shed) ?? ((): void => undefined);
    this.registrations.push(unregister);
    return unregister;
  }

  /** Gives back every byte, and unregisters the caches. The account can then be used afresh. */
  releaseAll(): void {
    for (const unregister of this.registrations) unregister();
    this.registrations = [];
    this.release(this.used);
  }
}
