/** Searches at a depth between two decisions. */
const SAMPLE = 128;
/** A subtree larger than this is always worth remembering, so leaving out smaller ones costs a constant factor at most. */
const SMALL_SUBTREE = 64;
/** The memo is left out if it saves fewer states than this for each search: far less than a look-up costs. */
const LEAST_SAVING = 0.05;

interface Level {
  searches: number;
  hits: number;
  work: number;
  /** The count of states generated when the current search at this depth began. */
  openedAt: number;
  isSkipped: boolean;
}

/** Finds the depths at which a memo does not pay: subtrees are small, and keys seldom come twice. */
export class HitRates {
  private readonly levels: Level[] = [];

  /** The answer for a depth changes only in `close`. */
  skips(depth: number): boolean {
    return depth < this.levels.length && this.levels[depth].isSkipped;
  }

  countHit(depth: number): void {
    if (depth < this.levels.length) this.levels[depth].hits++;
  }

  open(depth: number, generated: number): void {
    if (depth === this.levels.length)
      this.levels.push({ searches: 0, hits: 0, work: 0, openedAt: 0, isSkipped: false });
    this.levels[depth].openedAt = generated;
  }

  /** Returns whether the search that has just ended was skipped. */
  close(depth: number, generated: number): boolean {
    const level = this.levels[depth];
    const { isSkipped } = level;
    level.work += generated - level.openedAt;
    if (++level.searches < SAMPLE) return isSkipped;
    const subtree = level.work / SAMPLE;
    level.isSkipped = subtree < SMALL_SUBTREE && level.hits * Math.max(1, subtree) < LEAST_SAVING * SAMPLE;
    level.searches = 0;
    level.hits = 0;
    level.work = 0;
    return isSkipped;
  }
}
