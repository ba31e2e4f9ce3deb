// How the members of a portfolio share the work. Each figure names the suite of `apps/bench` that chose it.
// Nothing here reads a clock: *work* is the states expanded plus the states made, and stands in for time.
import { LONGEST_IMPROVISATION } from "../local/wishes.ts";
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
  /** The most actions on any of its paths. */
  readonly depth: number;
  /** The lower bound, and that depth, at each doubling of its work. */
  readonly bounds: readonly number[];
  readonly depths: readonly number[];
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

// Between the provers and the improver. A share is the improver's time, against 1 for the provers.

export const IMPROVER_MEMORY = 1 / 4;
/** A member is gaining until its work is this many times that at its last better plan, and in its first trial (`deadline`). */
const PATIENCE = 4;

function timeOf(member: Work): number {
  return (member.traits.nodeCost ?? 1) * workOf(member);
}

function isGaining(member: Work, patience: number): boolean {
  return workOf(member) < Math.max(TRIAL, patience * member.workAtGain);
}

/** With no limit or target, the provers' time alone. The first turn of `lns` costs a third of a second in V8's compilers (`cold`). */
const HEAD_START = { ifOfUse: 2 ** 18, otherwise: 2 ** 23 };

/** An early plan shortens only a depth-first search with a bound. Otherwise it is of use only if a signal comes. */
function shareWithNoLimit(improver: Work, prover: Work, { turns, hasBound, headStart }: Situation): number {
  const shortensProof = hasBound && !prover.traits.raisesBound && !prover.traits.keepsFrontier;
  const start = shortensProof || turns.hasSignal ? HEAD_START.ifOfUse : HEAD_START.otherwise;
  if (headStart === undefined ? timeOf(prover) < start : prover.expanded < headStart) return 0;
  if (shortensProof && isGaining(improver, PATIENCE)) return 1 / 2;
  return FADED * Math.min(1, nodeCostOf(improver) / nodeCostOf(prover));
}

/** Whether the improver works only in case of a signal. It then yields ties, so that one that never comes changes no plan. */
export function isOnlyInCase(prover: Work, { turns, headStart }: Situation): boolean {
  const isOpenEnded = !turns.hasDeadline && !turns.hasTarget;
  return isOpenEnded && headStart === undefined && timeOf(prover) < HEAD_START.otherwise;
}

/** Under a limit, the share starts at `LEAST`, and is 1 after this part of the horizon, so that quick proofs stay quick (`auto`). */
const RAMP = 1 / 16;
const LEAST = 1 / 8;
/** The horizon where there is only a target, and the nearest and furthest that count. */
const HORIZON = { usual: 2 ** 22, least: 2 ** 19, most: 2 ** 25 };
/** More gains nothing in `deadline`, and loses proofs in `optimization`. */
const MOST = 4;
/** A proof that is this many doublings away gets half of the time, and every `HALVING` more halve its odds (`optimization`). */
const EVEN = 14;
const HALVING = 2;
/** The doublings over which progress is measured. Over fewer, a bound that rests for a while hides a near proof (`optimization`). */
const RECENT = 5;
/** What is left to an improver that has stopped gaining, beside a prover that makes progress (`optimization`, `deadline`). */
const STALLED = 2 / 5;

/** How often a prover's work must yet double, if its bound or its depth goes on rising as it lately has. */
function doublingsLeft({ bounds, depths, depth }: Work, { turns, cost }: Situation): number {
  const then = Math.max(0, bounds.length - 1 - RECENT);
  const byBound = (cost - turns.lowerBound) / (turns.lowerBound - bounds[then]);
  const byDepth = Math.log((turns.maxDepth + 1) / depth) / Math.log(depth / depths[then]);
  return RECENT * Math.min(...[byBound, byDepth].filter((left) => left >= 0));
}

/** It is the least that the time so far, the prover's prospects and the improver's record allow. */
function shareUnderLimit(improver: Work, prover: Work, situation: Situation): number {
  const horizon = Math.max(HORIZON.least, Math.min(HORIZON.most, situation.turns.horizon ?? HORIZON.usual));
  const byTime = Math.max(LEAST, (timeOf(prover) + timeOf(improver)) / (RAMP * horizon));
  // A depth-first search shows no progress until it ends.
  const showsProgress = prover.traits.raisesBound || prover.traits.keepsFrontier;
  const byProspects = showsProgress ? 2 ** ((doublingsLeft(prover, situation) - EVEN) / HALVING) : MOST;
  if (situation.cost === Infinity) {
    // Where runs of moves never end, there is no dead end to climb from.
    const byRecord = improver.depth < LONGEST_IMPROVISATION ? MOST : 1 / 2;
    return Math.max(LEAST, Math.min(byTime, byProspects, byRecord));
  }
  const byRecord = isGaining(improver, PATIENCE) ? MOST : showsProgress ? STALLED : FADED;
  return Math.min(byTime, byProspects, byRecord);
}

export function improverShare(improver: Work, prover: Work, situation: Situation): number {
  const { turns } = situation;
  // A prover that goes deeper with every other state is on its way to a plan.
  if (improver.expanded === 0 && turns.expanded <= 2 * turns.maxDepth) return 0;
  return (turns.hasDeadline || turns.hasTarget ? shareUnderLimit : shareWithNoLimit)(
    improver,
    prover,
    situation,
  );
}

// Within the improver

/** Their shares, of which the one that has lately improved the plan gets `FAVOUR` times its own (`deadline`, `optimization`). */
export const NEIGHBOURHOODS = { beam: 1, annealing: 4 };
const FAVOUR = 4;

export function neighbourhoodShare(member: Work, weight: number): number {
  return member.workAtGain > 0 && isGaining(member, 2) ? FAVOUR * weight : weight;
}

// Beside the workers of a divided search

/** The improver's parts of the memory cap and of the node limit. What it leaves of the nodes goes to the workers. */
export const BESIDE_WORKERS = { memory: 1 / 8, nodes: 1 / 4 };
/** Workers take a while to start, so it is given its share of this many nodes in advance (`threads`). */
export const ADVANCE: number = 2 ** 15;
/** The part of the memory cap for improvers on spare threads. */
export const SPARE_MEMORY: number = 1 / 8;
