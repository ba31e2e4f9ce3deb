// How the members of a portfolio share the work. Each figure names the suite of `apps/bench` that chose it.
// Nothing here reads a clock: *work* is the states expanded plus the states made, and stands in for time.
import type { Traits, Turns } from "../strategy.ts";

/** The record of a member. */
export interface Work {
  readonly traits: Traits;
  readonly expanded: number;
  readonly generated: number;
  /** The states that a table knew, and that no memo cut. */
  readonly reopened: number;
  /** Its work when it last improved the plan. */
  readonly workAtGain: number;
  /** The lower bound at each doubling of its work. */
  readonly bounds: readonly number[];
}

export interface Situation {
  readonly turns: Turns;
  /** That of the best plan. */
  readonly cost: number;
  readonly hasBound: boolean;
  readonly headStart: number | undefined;
}

export function workOf({ expanded, generated }: Work): number {
  return expanded + generated;
}

/** The time that it takes for each state that it expands. */
export function nodeCostOf(member: Work): number {
  return ((member.traits.nodeCost ?? 1) * (workOf(member) + 2)) / (member.expanded + 1);
}

// Between provers

/** What is left to a member that does not pay, so that it can still show that it does. */
const FADED = 1 / 20;
/** The nodes that a prover has before its record counts. */
const TRIAL = 4096;
/** After this many cuts inside cycles, a depth-first search is likely to take exponential time (`natural`). */
export const MANY_CYCLE_CUTS = 10_000;

/** Where a space branches, and under 15% of A*'s children are duplicates, a table does not pay (`library`). */
export function whereTreeLike({ expanded, generated, reopened: duplicates }: Work): number {
  // One child of each state only undoes the move to it.
  const isTree =
    generated - duplicates > 1.25 * expanded && duplicates - expanded <= 0.15 * (generated - expanded);
  return expanded >= TRIAL && isTree ? 1 - FADED : 0;
}

/**
 * A weak bound leaves only floors in the memo, so a state is searched again for each better way to it. Once each is
 * searched three times on average, a search with no bound may well be quicker, and only trying tells (`natural`).
 */
export function whereBoundSpoilsMemo({ expanded, reopened }: Work): number {
  return expanded >= TRIAL && reopened >= (2 / 3) * expanded ? 1 / 2 : 0;
}

// Between the provers and the improver

export const IMPROVER_MEMORY = 1 / 4;
const HEAD_START = 2 ** 18;
const LONG_HEAD_START = 2 ** 23;
const OPENING = 2 ** 12;
const PATIENCE = 4;
const RAMP = 2 ** 17;
const FAR = 4;
const LEAST = 1 / 8;
const STALLED = 1;
const NO_PLAN = 1;

function isGaining(member: Work, patience: number): boolean {
  return workOf(member) < Math.max(OPENING, patience * member.workAtGain);
}

function isFarFromProof({ bounds }: Work, { turns, cost }: Situation): boolean {
  return !(cost - turns.lowerBound <= FAR * (turns.lowerBound - bounds[Math.max(0, bounds.length - 5)]));
}

/** The improver's time, against 1 for the provers. */
export function improverShare(improver: Work, prover: Work, situation: Situation): number {
  const { turns, cost, hasBound, headStart } = situation;
  const { raisesBound, keepsFrontier, nodeCost = 1 } = prover.traits;
  // A prover that goes deeper with every other state is on its way to a plan.
  if (improver.expanded === 0 && turns.expanded <= 2 * turns.maxDepth) return 0;
  const time = nodeCost * workOf(prover) + workOf(improver);
  const ramp = Math.max(LEAST, time / RAMP);
  if (!turns.hasDeadline && !turns.hasTarget) {
    const shortensProof = hasBound && !raisesBound && !keepsFrontier;
    const start = shortensProof || turns.hasSignal ? HEAD_START : LONG_HEAD_START;
    if (headStart === undefined ? time < start : prover.expanded < headStart) return 0;
    if (shortensProof && isGaining(improver, PATIENCE)) return 1 / 2;
    return FADED * Math.min(1, nodeCostOf(improver) / nodeCostOf(prover));
  }
  if (cost === Infinity) return Math.min(ramp, NO_PLAN);
  if (raisesBound && !isFarFromProof(prover, situation)) return FADED;
  if (isGaining(improver, PATIENCE)) return Math.min(ramp, 1 / FADED);
  return raisesBound ? Math.min(ramp, STALLED) : FADED;
}

/** Whether the improver works only in case of a signal. A signal that never comes then changes no plan. */
export function isOnlyInCase(prover: Work, { turns, headStart }: Situation): boolean {
  const isOpenEnded = !turns.hasDeadline && !turns.hasTarget;
  return isOpenEnded && headStart === undefined && workOf(prover) < LONG_HEAD_START;
}

// Within the improver

export const NEIGHBOURHOODS = { beam: 2, annealing: 4, windows: 1 };
const FAVOUR = 4;

export function neighbourhoodShare(member: Work, weight: number): number {
  return member.workAtGain > 0 && isGaining(member, 2) ? FAVOUR * weight : weight;
}

// Beside the workers of a divided search

/** The improver's parts of the memory cap and of the node limit. What it leaves of the nodes goes to the workers. */
export const BESIDE_WORKERS = { memory: 1 / 8, nodes: 1 / 4 };
/** Workers take a while to start, so it is given its share of this many nodes in advance (`threads`). */
export const ADVANCE: number = 2 ** 15;
