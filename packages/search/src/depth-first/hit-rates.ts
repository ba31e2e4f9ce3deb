/** Searches at a depth between two decisions. */
const SAMPLE = 32;
/** A subtree larger than this is always worth remembering, so leaving out smaller ones costs a constant factor at most. */
const SMALL_SUBTREE = 128;
/** The memo pays if it saves this many nodes for each search: about what a look-up and a store cost. */
const LEAST_SAVING = 1;

class Level {
  searches = 0;
  hits = 0;
  work = 0;
  isSkipped = false;
}

/** Finds the depths at which a memo does not pay: subtrees are small, and keys seldom come twice. */
export class HitRates {
  private readonly levels: Level[] = [];

  /** Whether to leave the nodes at a depth out of the memo. */
  skips(depth: number): boolean {
    return depth < this.levels.length && this.levels[depth].isSkipped;
  }

  countHit(depth: number): void {
    this.levelAt(depth).hits++;
  }

  /** Counts a search that has ended, which met this many nodes. */
  countSearch(depth: number, nodes: number): void {
    const level = this.levelAt(depth);
    level.work += nodes;
    if (++level.searches < SAMPLE) return;
    const subtree = level.work / SAMPLE;
    const pays = level.hits * subtree >= LEAST_SAVING * SAMPLE;
    level.isSkipped = subtree < SMALL_SUBTREE && !pays;
    // A skipped depth has no hits to show, so it is tried again whenever the depth before it pays.
    if (pays) this.levelAt(depth + 1).isSkipped = false;
    level.searches = 0;
    level.hits = 0;
    level.work = 0;
  }

  private levelAt(depth: number): Level {
    while (this.levels.length <= depth) this.levels.push(new Level());
    return this.levels[depth];
  }
}
