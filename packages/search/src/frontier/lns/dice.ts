/** Xorshift numbers from a fixed seed, so that a search is the same every time. */
export class Dice {
  private state = 0x2545f491;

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
