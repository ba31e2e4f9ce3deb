import type { Room } from "../strategy.ts";

const ARENA_BYTES = 1 << 16;

/** The arena of the last search that ended, if nothing can still read it. */
let unused: Int32Array<ArrayBuffer> | undefined;

/**
 * Where a search's first tables are cut from. A buffer of its own costs each of them as much as expanding several
 * states, so a tiny search takes over the arena of the one before.
 */
export class Arena {
  private words: Int32Array<ArrayBuffer> | undefined = undefined;
  private buffer: ArrayBuffer | undefined = undefined;
  private taken = 0;

  allocate(bytes: number): Room {
    const start = this.taken;
    if (start + bytes > ARENA_BYTES) return { buffer: new ArrayBuffer(bytes), start: 0 };
    if (this.buffer === undefined) {
      this.words = unused ?? new Int32Array(ARENA_BYTES / 4);
      this.buffer = this.words.buffer;
      unused = undefined;
    }
    this.taken += (bytes + 7) & ~7;
    return { buffer: this.buffer, start };
  }

  /** Hands the arena on. No table of this search may be used afterwards. */
  recycle(): void {
    unused = this.words?.fill(0, 0, this.taken / 4) ?? unused;
    this.words = undefined;
    this.taken = ARENA_BYTES;
  }
}
