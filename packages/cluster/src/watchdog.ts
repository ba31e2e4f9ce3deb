const BEAT_MS = 250;
/** A longer gap between beats is this process being busy or asleep, which says nothing of the server. */
const LONGEST_GAP_MS = 2000;

/** Counts the time since a server's last reply. A frozen or cut-off server closes no connection. */
export class Watchdog {
  private readonly ping: () => Promise<unknown>;
  private readonly patienceMs: number;
  private readonly listeners = new Set<() => void>();
  private readonly timer: NodeJS.Timeout;
  private beatAt = performance.now();
  private silenceMs = 0;
  private isAsking = false;

  constructor(ping: () => Promise<unknown>, patienceMs: number) {
    this.ping = ping;
    this.patienceMs = patienceMs;
    this.timer = setInterval(() => this.beat(), BEAT_MS).unref();
  }

  /** Settles as `work` does, unless the silence grows too long first. */
  guard<Value>(work: Promise<Value>, failure: () => Error): Promise<Value> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(failure());
      this.listeners.add(giveUp);
      work.then(resolve, reject).finally(() => this.listeners.delete(giveUp));
    });
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private beat(): void {
    const now = performance.now();
    this.silenceMs += Math.min(now - this.beatAt, LONGEST_GAP_MS);
    this.beatAt = now;
    if (!this.isAsking) void this.ask();
    if (this.silenceMs < this.patienceMs) return;
    for (const giveUp of this.listeners) giveUp();
    this.listeners.clear();
  }

  private async ask(): Promise<void> {
    this.isAsking = true;
    const isAnswered = await this.ping().then(
      () => true,
      () => false,
    );
    if (isAnswered) this.silenceMs = 0;
    this.isAsking = false;
  }
}
