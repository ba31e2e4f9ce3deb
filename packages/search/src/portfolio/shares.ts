// Work is the states expanded plus the states made. Nothing here reads a clock.

/** The improver's first try, and its least share of the prover's work once that has been long. */
const FIRST_TRY = 1024;
const LEAST_SHARE = 1 / 64;
/** Until then its code would run unoptimized, at many times the cost. */
const LEAST_SHARE_FROM = 2 ** 20;
/** Its share until there is a plan, with a bound to guide it and without. */
const SHARE_FOR_FIRST_PLAN = 1 / 8;
const BLIND_SHARE_FOR_FIRST_PLAN = 1 / 64;
/** Where the prover `needsOpening`, it has this share until it has done this much, which is enough for a first beam. */
const OPENING_SHARE = 1 / 4;
const OPENING = 2 ** 14;
/** An improver that keeps succeeding gets more as the search gets longer, up to as much as the prover at this much work. */
const LONG_SEARCH = 2 ** 21;
/** Without a bound a plan cuts nothing, and a long search is likelier to be one that simply visits every state. */
const LONG_BLIND_SEARCH = 2 ** 24;
/** It may go on until it has done this many times the work that its last success took. */
const PATIENCE = 4;
/** Where the bound is closing in, a better plan spares the proof little. */
const MOST_WHILE_CLOSING = 1 / 16;
/**
 * The *distance* to a proof is the gap, over what the bound gained in the last sixteenfold of work. Past the first
 * figure the proof is out of reach. Past the second it is too, once the search is long.
 */
const FAR = 16;
const NEAR = 2.5;
const SHARE_OUT_OF_REACH = 4;

/** What is known of a prover. */
export interface ProverTraits {
  readonly hasBound: boolean;
  /** Whether its bound rises as it goes, and so shows how far off a proof is. */
  readonly raisesBound: boolean;
  /** What its work costs, as a share of the same work by the improver. */
  readonly weight: number;
  /** Whether it has taken over from one that ran out of memory. */
  readonly isLastResort: boolean;
  /** Whether the first plan may be a poor one that the user will get, unless the improver starts at once. */
  readonly needsOpening: boolean;
}

/** Decides how much work the improver may do, from how it and the prover have fared. */
export class Shares {
  private readonly prover: ProverTraits;
  private proving = 0;
  private improving = 0;
  private improvingAtSuccess = 0;
  /** The bound at each doubling of the prover's work. */
  private readonly bounds: number[] = [];
  private lowerBound = -Infinity;

  constructor(prover: ProverTraits) {
    this.prover = prover;
  }

  countProving(work: number, lowerBound: number): void {
    this.proving += work;
    // The doublings that this turn has passed were reached with the bound of the turn before.
    while (2 ** this.bounds.length <= this.proving) this.bounds.push(this.lowerBound);
    this.lowerBound = lowerBound;
  }

  countImproving(work: number, hasImproved: boolean): void {
    this.improving += work;
    if (hasImproved) this.improvingAtSuccess = this.improving;
  }

  /** Whether the improver is owed a turn, given the cost of the best plan. */
  owesImprover(cost: number): boolean {
    const { improving, prover } = this;
    const distance = this.distanceToProof(cost);
    const proving = distance > FAR / 2 ? this.proving : prover.weight * this.proving;
    const most = Math.min(1, proving / (prover.hasBound ? LONG_SEARCH : LONG_BLIND_SEARCH));
    if (cost === Infinity) {
      const share = prover.hasBound ? Math.max(most / 2, SHARE_FOR_FIRST_PLAN) : BLIND_SHARE_FOR_FIRST_PLAN;
      return improving < share * proving;
    }
    if (prover.needsOpening && improving < Math.min(OPENING, OPENING_SHARE * proving)) return true;
    if (improving < (proving < LEAST_SHARE_FROM ? FIRST_TRY : LEAST_SHARE * proving)) return true;
    if (distance > Math.min(FAR, NEAR / most)) return improving < SHARE_OUT_OF_REACH * most * proving;
    const share = prover.raisesBound ? Math.min(most / 8, MOST_WHILE_CLOSING) : most;
    return improving < Math.min(share * proving, PATIENCE * this.improvingAtSuccess);
  }

  /** The gap over the bound's recent gain, or 0 if nothing shows it. */
  private distanceToProof(cost: number): number {
    const { bounds, lowerBound, prover } = this;
    if (!prover.raisesBound) return prover.isLastResort ? Infinity : 0;
    if (cost === Infinity) return Infinity;
    return (cost - lowerBound) / (lowerBound - bounds[Math.max(0, bounds.length - 5)]) || 0;
  }
}
