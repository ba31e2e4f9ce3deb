const SLICE_MS = 1;
const LONGEST_INTERVAL = 1024;
/** Work can turn dear without warning, so under a time limit the clock is never left for long. */
const LONGEST_TIMED_INTERVAL = 8;

/** Cuts a search into slices of about a millisecond. Reading the time is dear, so it counts units of work between. */
export class Clock {
  readonly startedAt: number = performance.now();
  private readonly longestInterval: number;
  private readonly deadline: number;
  private interval = 1;
  private countdown = 0;
  private readAt: number = this.startedAt;
  private sliceEndsAt: number = this.startedAt;

  constructor(timeLimitMs: number) {
    this.longestInterval = timeLimitMs < Infinity ? LONGEST_TIMED_INTERVAL : LONGEST_INTERVAL;
    this.deadline = this.startedAt + timeLimitMs;
  }

  /** Counts a unit of work, and says whether the slice has ended. */
  isSliceOver(): boolean {
    return --this.countdown < 0 && this.read();
  }

  /** Starts the next slice, and returns the time. */
  startSlice(): number {
    this.readAt = performance.now();
    this.sliceEndsAt = Math.min(this.readAt + SLICE_MS, this.deadline);
    this.countdown = this.interval;
    return this.readAt;
  }

  endSlice(): void {
    this.countdown = 0;
    this.sliceEndsAt = -Infinity;
  }

  private read(): boolean {
    const now = performance.now();
    const took = now - this.readAt;
    this.readAt = now;
    this.interval =
      took > SLICE_MS / 2 ? Math.ceil(this.interval / 8) : Math.min(16 * this.interval, this.longestInterval);
    const isOver = now >= this.sliceEndsAt;
    this.countdown = isOver ? 0 : this.interval;
    return isOver;
  }
}
