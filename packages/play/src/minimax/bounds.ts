// Alpha-beta gives a number that may be only a bound. Which kind is told by two bits.
/** The value is no less than the number. */
export const LOWER = 1;
/** The value is no more than the number. */
export const UPPER = 2;
export const EXACT: number = LOWER | UPPER;

// A `proof` has those two bits for the true value, and above them two that say that finished games alone secure it.
export const ENDED_SHIFT = 2;
/** The proof of a finished game. */
export const FINAL: number = EXACT | (EXACT << ENDED_SHIFT);

export function isExact(proof: number): boolean {
  return (proof & EXACT) === EXACT;
}

/** Whether the side that a bound favours can end the game with at least that. */
export function isEnded(proof: number, bound: number): boolean {
  return ((proof >> ENDED_SHIFT) & bound) !== 0;
}

// What a search takes an unfinished game to be worth, where it stops short.
/** The game's `estimate`. */
export const ESTIMATED = 0;
/** The worst for max, so that the search's value is a lower bound on the true one. */
export const PESSIMISTIC: number = LOWER;
/** The best for max, so that it is an upper bound. */
export const OPTIMISTIC: number = UPPER;
/** For a table's entry: nothing went into it but finished games and the game's own bounds. */
export const PROVEN = 3;
/** Added to an entry's basis by a search with `mustEnd`, and by one with `overtime`. */
export const MUST_END = 4;
export const OVERTIME = 8;

/** A depth that no search reaches. It is a small integer to V8, which `Infinity` is not. */
export const ENDLESS: number = 2 ** 30 - 1;

/** The depth that is left after some moves. */
export function depthAfter(depth: number, moves: number): number {
  return depth >= ENDLESS ? ENDLESS : Math.max(0, depth - moves);
}

/** A few units in the last place. */
const ROUNDING = 2 ** -50;
const TINY = 2 ** -500;

/** A number just above this one, for a null window. A window that is too wide costs only time. */
export function above(value: number): number {
  return value === -Infinity ? -Number.MAX_VALUE : value + Math.abs(value) * ROUNDING + TINY;
}

/** A number just below this one. */
export function below(value: number): number {
  return -above(-value);
}

/** The edge of a window as a child sees it, after a step. It errs outwards, which is up if `outwards` is 1. */
export function afterStep(edge: number, step: number, outwards: 1 | -1): number {
  if (step === 0) return edge;
  const shifted = edge - step;
  const isWhole =
    !Number.isFinite(edge) ||
    (Number.isSafeInteger(shifted) && Number.isInteger(step) && Number.isSafeInteger(edge));
  return isWhole ? shifted : shifted + outwards * ROUNDING * (Math.abs(edge) / 2 + Math.abs(step) / 2);
}
