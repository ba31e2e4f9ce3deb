/** The entry of a placement that cannot occur. */
const UNREACHED = 15;
const WORDS_PER_SLICE = 256;

/** The cells that the blank can reach from `from` through `free`, as bit masks. */
function flood(from: number, free: number, size: number, notLeft: number, notRight: number): number {
  for (let region = from; ; ) {
    const wider =
      (region |
        ((region & notRight) << 1) |
        ((region & notLeft) >>> 1) |
        (region << size) |
        (region >>> size)) &
      free;
    if (wider === region) return region;
    region = wider;
  }
}

/**
 * A breadth-first sweep from the goal over placements of a few tiles, where only their moves count.
 * A placement's index has one digit of `bits` bits for each tile's cell. Each move flips the parity of a
 * placement, so none is in two adjacent layers, and one mask of blank cells for each is enough.
 */
class Sweep {
  readonly detours: Uint8Array;
  /** How many placements have their distance. */
  placed = 0;
  private readonly size: number;
  private readonly bits: number;
  private readonly tiles: number;
  /** The distance of each tile from its goal, by its digit and its cell. */
  private readonly straight: Uint8Array;
  /** For each placement, the cells that the blank has reached. */
  private readonly blanks: Uint16Array | Int32Array;
  private readonly neighbours: Int32Array;
  private readonly board: number;
  private readonly notLeft: number;
  private readonly notRight: number;
  /** Bit sets of placements. Walking them in order keeps memory access local. */
  private layer: Int32Array;
  private nextLayer: Int32Array;
  private distance = -1;

  constructor(size: number, goals: readonly number[]) {
    const cells = Array.from({ length: size * size }, (_, cell) => cell);
    const maskOf = (chosen: readonly number[]): number =>
      chosen.reduce((mask, cell) => mask | (1 << cell), 0);
    const entries = 2 * tableLength(size, goals.length);
    this.size = size;
    this.bits = bitsPerCell(size);
    this.tiles = goals.length;
    this.detours = new Uint8Array(entries / 2).fill(0xff);
    this.straight = Uint8Array.from({ length: 32 * goals.length }, (_, at) =>
      cellDistance(size, goals[at >> 5], at & 31),
    );
    this.blanks = cells.length <= 16 ? new Uint16Array(entries) : new Int32Array(entries);
    this.board = maskOf(cells);
    this.notLeft = maskOf(cells.filter((cell) => cell % size > 0));
    this.notRight = maskOf(cells.filter((cell) => cell % size < size - 1));
    this.neighbours = Int32Array.from(cells, (cell) =>
      maskOf(cells.filter((other) => cellDistance(size, cell, other) === 1)),
    );
    this.layer = new Int32Array(Math.ceil(entries / 32));
    this.nextLayer = new Int32Array(this.layer.length);

    const start = goals.reduce((index, cell, digit) => index | (cell << (this.bits * digit)), 0);
    this.blanks[start] = this.board & ~maskOf(goals);
    this.nextLayer[start >>> 5] = 1 << (start & 31);
  }

  /** Moves on to the next layer, and returns its length in words, or 0 if it is empty. */
  nextDistance(): number {
    [this.layer, this.nextLayer] = [this.nextLayer, this.layer.fill(0)];
    this.distance++;
    for (let word = 0; word < this.layer.length; word++) if (this.layer[word] !== 0) return this.layer.length;
    return 0;
  }

  expandWords(start: number, end: number): void {
    const { layer } = this;
    for (let word = start; word < end; word++) {
      for (let members = layer[word]; members !== 0; members &= members - 1) {
        this.expand((word << 5) | (31 - Math.clz32(members & -members)));
      }
    }
  }

  private expand(index: number): void {
    const { bits, blanks, neighbours, nextLayer } = this;
    const digitMask = (1 << bits) - 1;
    const end = bits * this.tiles;
    let free = this.board;
    for (let shift = 0; shift < end; shift += bits) free ^= 1 << ((index >>> shift) & digitMask);
    const region = flood(blanks[index], free, this.size, this.notLeft, this.notRight);
    blanks[index] = region;
    if (detourAt(this.detours, index) === UNREACHED) {
      let extra = this.distance;
      for (let digit = 0; digit < this.tiles; digit++)
        extra -= this.straight[32 * digit + ((index >>> (bits * digit)) & digitMask)];
      this.detours[index >>> 1] ^= (UNREACHED ^ (extra >> 1)) << (4 * (index & 1));
      this.placed++;
    }
    for (let shift = 0; shift < end; shift += bits) {
      const from = (index >>> shift) & digitMask;
      for (let targets = neighbours[from] & region; targets !== 0; targets &= targets - 1) {
        const next = index ^ ((from ^ (31 - Math.clz32(targets & -targets))) << shift);
        const known = blanks[next];
        blanks[next] = known | (1 << from);
        nextLayer[next >>> 5] |= ((~known >>> from) & 1) << (next & 31);
      }
    }
  }
}

export function bitsPerCell(size: number): number {
  return Math.ceil(Math.log2(size * size));
}

export function tableLength(size: number, tiles: number): number {
  return 2 ** (bitsPerCell(size) * tiles) / 2;
}

/** A table holds two entries in a byte, since a search spends much of its time waiting for memory. */
export function detourAt(table: Uint8Array, index: number): number {
  return (table[index >>> 1] >> (4 * (index & 1))) & 15;
}

export function cellDistance(size: number, a: number, b: number): number {
  return Math.abs(Math.floor(a / size) - Math.floor(b / size)) + Math.abs((a % size) - (b % size));
}

/**
 * For each placement of some tiles, the fewest moves of those tiles that bring them to `goals`, stored as
 * *detours*: the pairs of moves beyond their Manhattan distance.
 * It yields the part that is done.
 */
export function* buildPatternDatabase(
  size: number,
  goals: readonly number[],
): Generator<number, Uint8Array, undefined> {
  const placements = goals.reduce((product, _, placed) => product * (size * size - placed), 1);
  const sweep = new Sweep(size, goals);
  for (let words = sweep.nextDistance(); words > 0; words = sweep.nextDistance()) {
    for (let start = 0; start < words; start += WORDS_PER_SLICE) {
      sweep.expandWords(start, Math.min(words, start + WORDS_PER_SLICE));
      yield sweep.placed / placements;
    }
  }
  return sweep.detours;
}
