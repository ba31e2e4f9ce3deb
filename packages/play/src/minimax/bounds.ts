// Alpha-beta gives a number that may be only a bound. Which kind is told by two bits.
/** The value is no less than the number. */
export const LOWER = 1;
/** The value is no more than the number. */
export const UPPER = 2;
export const EXACT: number = LOWER | UPPER;

// What a search takes an unfinished game to be worth, where it stops short.
/** The game's `estimate`. */
export const ESTIMATED = 0;
/** The worst for max, so that the search's value is a lower bound on the true one. */
export const PESSIMISTIC: number = LOWER;
/** The best for max, so that it is an upper bound. */
export const OPTIMISTIC: number = UPPER;
/** For a table's entry: nothing went into it but finished games and the game's own bounds. */
export const PROVEN = 3;

/** A depth that no search reaches. It is a small integer to V8, which `Infinity` is not. */
export const ENDLESS: number = 2 ** 30 - 1;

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
  const shifted = edge - step;
  const isExact =
    !Number.isFinite(edge) ||
    (Number.isSafeInteger(shifted) && Number.isInteger(step) && Number.isSafeInteger(edge));
  return isExact ? shifted : shifted + outwards * ROUNDING * (Math.abs(edge) / 2 + Math.abs(step) / 2);
}
