/** How long code may be silent beyond its time limit. */
const PATIENCE_MS = 3000;
/** The same with no limit. A search reports many times a second. */
const PATIENCE_WITHOUT_LIMIT_MS = 5000;
/** A timer with a longer delay fires at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** Notices code that has fallen silent. A search can report, or enforce its time limit, only between calls. */
export class Watchdog {
  private readonly onStuck: () => void;
  private isWatching = false;
  private deadline: number | undefined = undefined;
  private timer: number | undefined = undefined;

  constructor(onStuck: () => void) {
    this.onStuck = onStuck;
  }

  /** Starts to watch, under a time limit if there is one. */
  watch(seconds: number | undefined): void {
    this.isWatching = true;
    this.deadline = seconds === undefined ? undefined : performance.now() + 1000 * seconds;
    this.reassure();
  }

  rest(): void {
    this.isWatching = false;
    clearTimeout(this.timer);
  }

  /** Takes a sign of life. */
  reassure(): void {
    if (!this.isWatching) return;
    clearTimeout(this.timer);
    const delay =
      this.deadline === undefined
        ? PATIENCE_WITHOUT_LIMIT_MS
        : Math.max(0, this.deadline - performance.now()) + PATIENCE_MS;
    this.timer = setTimeout(this.onStuck, Math.min(delay, LONGEST_DELAY_MS));
  }
}
