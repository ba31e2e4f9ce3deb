const STOP = 0;
const IDLE = 1;

/**
 * What the threads of one search share.
 *
 *     [ stop: 32 bits | a thread is idle: 32 bits | the best cost: a 64-bit float ]
 */
export class Signals {
  readonly buffer: SharedArrayBuffer;
  private readonly flags: Int32Array;
  private readonly bestBits: BigInt64Array;
  private readonly asFloat = Float64Array.of(Infinity);
  private readonly asBits = new BigInt64Array(this.asFloat.buffer);

  constructor(buffer?: SharedArrayBuffer) {
    this.buffer = buffer ?? new SharedArrayBuffer(16);
    this.flags = new Int32Array(this.buffer, 0, 2);
    this.bestBits = new BigInt64Array(this.buffer, 8, 1);
    if (!buffer) this.bestBits[0] = this.asBits[0];
  }

  /** Named as in an `AbortSignal`, so that it can serve as one. */
  get aborted(): boolean {
    return Atomics.load(this.flags, STOP) !== 0;
  }

  get isAnyIdle(): boolean {
    return Atomics.load(this.flags, IDLE) !== 0;
  }

  abort(): void {
    Atomics.store(this.flags, STOP, 1);
  }

  setIdle(isIdle: boolean): void {
    Atomics.store(this.flags, IDLE, isIdle ? 1 : 0);
  }

  /** Lowers the best cost to `cost` if that is less, and returns the best. */
  share(cost: number): number {
    for (;;) {
      const seen = Atomics.load(this.bestBits, 0);
      this.asBits[0] = seen;
      if (this.asFloat[0] <= cost) return this.asFloat[0];
      this.asFloat[0] = cost;
      if (Atomics.compareExchange(this.bestBits, 0, seen, this.asBits[0]) === seen) return cost;
    }
  }
}
