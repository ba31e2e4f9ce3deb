const OPENING_MS = 20;
/** It works without rest until it has used this many times what it had at its last gain. */
const PATIENCE = 3;
/** Its share of the time after that. */
const SHARE = 0.02;
const SHARE_WITH_NO_PLAN = 0.25;

/** When an improver may work: freely while that pays, and otherwise so little that the workers keep the cores. */
export class Pace {
  private usedMs = 0;
  private freeMs = OPENING_MS;
  private lastStartedAt = -Infinity;
  private lastTookMs = 0;

  isDue(now: number, hasPlan: boolean): boolean {
    const share = hasPlan ? SHARE : SHARE_WITH_NO_PLAN;
    return this.usedMs < this.freeMs || this.lastTookMs <= share * (now - this.lastStartedAt);
  }

  /** Counts a slice. `hasGained` says whether it beat the incumbent. */
  record(startedAt: number, endedAt: number, hasGained: boolean): void {
    this.lastStartedAt = startedAt;
    this.lastTookMs = endedAt - startedAt;
    this.usedMs += this.lastTookMs;
    if (hasGained) this.freeMs = Math.max(OPENING_MS, PATIENCE * this.usedMs);
  }
}
