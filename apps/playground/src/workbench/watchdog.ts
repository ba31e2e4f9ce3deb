/** How long code may be silent beyond its time limit. */
const PATIENCE_MS = 3000;
/** A timer with a longer delay fires at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** Notices code that outlives its time limit, which a search can enforce only between calls. */
export class Watchdog {
  private readonly onStuck: () => void;
  private deadline: number | undefined = undefined;
  private timer: number | undefined = undefined;

  constructor(onStuck: () => void) {
    this.onStuck = onStuck;
  }

  /** Starts a time limit. With none, it stops watching. */
  watch(seconds: number | undefined): void {
    this.deadline = seconds === undefined ? undefined : performance.now() + 1000 * seconds;
    this.reassure();
  }

  /** Takes a sign of life. */
  reassure(): void {
    clearTimeout(this.timer);
    if (this.deadline === undefined) return;
    const delay = Math.max(0, this.deadline - performance.now()) + PATIENCE_MS;
    this.timer = setTimeout(this.onStuck, Math.min(delay, LONGEST_DELAY_MS));
  }
}
