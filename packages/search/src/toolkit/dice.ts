import { badOption } from "../messages.ts";

const FIRST_STATE = 0x2545f491;

/** Spreads the bits of a word, and leaves 0 as it is. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** Xorshift numbers from a seed, so that a search is the same every time. */
export class Dice {
  private state: number;

  /** `seed` is a whole number. Default: 0. */
  constructor(seed = 0) {
    if (!Number.isSafeInteger(seed)) throw badOption("seed", "a whole number", seed);
    this.state = FIRST_STATE ^ scramble(seed ^ scramble(Math.floor(seed / 2 ** 32))) || FIRST_STATE;
  }

  /** A number between 0 and 1, and neither. */
  fraction(): number {
    let bits = this.state;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    this.state = bits;
    return (bits >>> 0) / 2 ** 32;
  }

  /** A whole number from 0, and less than `count`. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  /** The same, where each order of size is as likely as the next. */
  smallBelow(count: number): number {
    return Math.floor((count + 1) ** this.fraction()) - 1;
  }
}
