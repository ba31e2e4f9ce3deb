/** Sets of a board's cells, as bit masks. */
export class BoardMasks {
  private readonly size: number;
  private readonly all: number;
  private readonly notLeft: number;
  private readonly notRight: number;

  constructor(size: number) {
    const cells = Array.from({ length: size * size }, (_, cell) => cell);
    this.size = size;
    this.all = maskOf(cells);
    this.notLeft = maskOf(cells.filter((cell) => cell % size > 0));
    this.notRight = maskOf(cells.filter((cell) => cell % size < size - 1));
  }

  /** The cells one step from any of `cells`. */
  around(cells: number): number {
    const sideways = ((cells & this.notRight) << 1) | ((cells & this.notLeft) >>> 1);
    return (sideways | (cells << this.size) | (cells >>> this.size)) & this.all;
  }

  /** The cells that the blank reaches from `cell` without crossing `taken`. */
  regionOf(cell: number, taken: number): number {
    for (let region = 1 << cell; ; ) {
      const wider = region | (this.around(region) & ~taken);
      if (wider === region) return region;
      region = wider;
    }
  }

  outside(cells: number): number {
    return this.all & ~cells;
  }
}

export function maskOf(cells: readonly number[]): number {
  return cells.reduce((mask, cell) => mask | (1 << cell), 0);
}

export function cellsOf(mask: number): number[] {
  const cells: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) cells.push(lowestBit(rest));
  return cells;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function cellDistance(size: number, a: number, b: number): number {
  return Math.abs(Math.floor(a / size) - Math.floor(b / size)) + Math.abs((a % size) - (b % size));
}
