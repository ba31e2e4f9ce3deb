// Decimal costs do not add up exactly, so each cost carries its *rounding*: how far from the true sum it may
// be. One cost beats another only by more than that. Whole numbers have none.
import { ProblemError } from "../errors.ts";

/** A term comes from the user's own arithmetic, so it is trusted to 64 units in the last place. */
const TERM_ROUNDING = 2 ** -46;

/** What adding `term` adds to a cost's rounding, given the new `sum`. It throws if the sum overflowed. */
export function roundingOf(term: number, sum: number): number {
  return (term | 0) === term && (sum | 0) === sum ? 0 : inexactRoundingOf(term, sum);
}

function inexactRoundingOf(term: number, sum: number): number {
  if (!Number.isFinite(term) || (Number.isSafeInteger(term) && Number.isSafeInteger(sum))) return 0;
  if (Number.isFinite(sum)) return TERM_ROUNDING * Math.abs(term) + Number.EPSILON * Math.abs(sum);
  throw new ProblemError(
    "step",
    `a score overflows: adding ${Math.abs(term)} takes it past the largest number`,
  );
}

/** The cost of a path so far. */
export interface PathCost {
  /** The sum of its steps. */
  readonly cost: number;
  /** The sum of {@link roundingOf} over its steps. */
  readonly rounding: number;
}

/** Whether a path, with `future` added, costs less than `cutoff` by more than rounding could explain. */
export function canBeat(path: PathCost, future: number, cutoff: number): boolean {
  if (future === -Infinity) return true;
  const total = path.cost + future;
  if (total >= cutoff && total < Infinity) return false;
  return cutoff - total > path.rounding + roundingOf(future, total);
}

const asFloat = new Float64Array(1);
const asInteger = new BigInt64Array(asFloat.buffer);

/** The least number above a cost. As a cutoff, it lets ties through. */
export function justAbove(cost: number): number {
  if (cost === Infinity) return cost;
  asFloat[0] = cost + 0;
  asInteger[0] += cost >= 0 ? 1n : -1n;
  return asFloat[0];
}

/** A sum in another order, or over another path of about that cost, may round far worse. */
const MARGIN = 2 ** 14;

/**
 * How far apart two sums may be that are truly equal, given the rounding of one. Pass its `cost` too where the other
 * has other terms. It is generous, so use it only where letting too much through costs nothing but time.
 */
export function marginOf(rounding: number, cost = 0): number {
  return MARGIN * (rounding + TERM_ROUNDING * Math.abs(cost));
}

/** A cutoff that lets through the plans that tie with this cost. */
export function admittingTies(cost: number, rounding = 0): number {
  return justAbove(cost + marginOf(rounding, cost));
}
