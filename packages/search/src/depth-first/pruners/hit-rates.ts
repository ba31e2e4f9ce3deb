/** Searches at a depth between two decisions. */
const SAMPLE = 32;
/** A subtree larger than this is always worth remembering, so leaving out smaller ones costs a constant factor at most. */
const SMALL_SUBTREE = 24;
/** The memo is left out if it saves fewer nodes than this for each search: less than a look-up costs. */
const LEAST_SAVING = 0.5;

interface Level {
  searches: number;
  hits: number;
  work: number;
  /** The count of nodes when the current search at this depth began. */
  openedAt: number;
  /** Whether the next search is to be skipped, and whether the current one was. */
  skipsNext: boolean;
  isSkipped: boolean;
}

/** Finds the depths at which a memo does not pay: subtrees are small, and keys seldom come twice. */
export class HitRates {
  private readonly levels: Level[] = [];
  private nodes = 0;

  /** Counts a node, and says whether to leave it out of the memo. */
  skips(depth: number): boolean {
    while (this.levels.length <= depth)
      this.levels.push({ searches: 0, hits: 0, work: 0, openedAt: 0, skipsNext: false, isSkipped: false });
    const level = this.levels[depth];
    level.openedAt = this.nodes++;
    level.isSkipped = level.skipsNext;
    return level.isSkipped;
  }

  countHit(depth: number): void {
    this.levels[depth].hits++;
  }

  /** Counts a search that has ended, and says whether it was left out. */
  wasSkipped(depth: number): boolean {
    const level = this.levels[depth];
    level.work += this.nodes - level.openedAt;
    if (++level.searches < SAMPLE) return level.isSkipped;
    const subtree = level.work / SAMPLE;
    level.skipsNext = subtree < SMALL_SUBTREE && level.hits * subtree < LEAST_SAVING * SAMPLE;
    level.searches = 0;
    level.hits = 0;
    level.work = 0;
    return level.isSkipped;
  }
}
