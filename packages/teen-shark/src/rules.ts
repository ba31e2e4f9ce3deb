import { type Sea, SHARK } from "./sea.ts";

const OFF_GRID = -1;
const ROW_STEPS = [-1, -1, 0, 1, 1, 1, 0, -1];
const COLUMN_STEPS = [0, -1, -1, -1, 0, 1, 1, 1];

/** The rules on a grid of one size. */
export class Rules {
  private readonly cells: number;
  /** The neighbour of each cell in each direction. */
  private readonly neighbours: Int16Array;
  /** Where each fish is, while the fish move. */
  private readonly places: Int16Array;

  constructor(size: number) {
    this.cells = size * size;
    this.places = new Int16Array(this.cells);
    this.neighbours = Int16Array.from({ length: 8 * this.cells }, (_, at) => {
      const row = Math.floor((at >> 3) / size) + ROW_STEPS[at & 7];
      const column = ((at >> 3) % size) + COLUMN_STEPS[at & 7];
      return row < 0 || row >= size || column < 0 || column >= size ? OFF_GRID : row * size + column;
    });
  }

  /** The position after the first meal, given `fish direction` pairs. */
  start(pairs: readonly number[]): Sea {
    const sea = new Uint8Array(4 * this.cells + 1);
    sea.set(pairs.map((number, at) => (at % 2 === 0 ? number - 1 : number)));
    return this.eat(sea, 0);
  }

  /** The fish along the shark's direction, nearest first. */
  prey(sea: Sea): number[] {
    const fish: number[] = [];
    for (let cell = this.ahead(sea); cell !== OFF_GRID; cell = this.ahead(sea, cell)) {
      if (sea[2 * cell + 1] !== 0) fish.push(sea[2 * cell] + 1);
    }
    return fish;
  }

  hunt(sea: Sea, fish: number, next: Sea = new Uint8Array(sea.length)): Sea {
    let cell = this.ahead(sea);
    while (cell !== OFF_GRID && (sea[2 * cell] + 1 !== fish || sea[2 * cell + 1] === 0))
      cell = this.ahead(sea, cell);
    if (cell === OFF_GRID) throw new RangeError(`the shark cannot reach fish ${fish}`);
    next.set(sea);
    next[2 * sea[4 * this.cells] + 1] = 0;
    return this.eat(next, cell);
  }

  /** The sum of the fish that are left. */
  uneaten(sea: Sea): number {
    let sum = 0;
    for (let at = 0; at < 2 * this.cells; at += 2)
      if (sea[at + 1] !== 0 && sea[at + 1] <= SHARK) sum += sea[at] + 1;
    return sum;
  }

  private ahead(sea: Sea, from: number = sea[4 * this.cells]): number {
    return this.neighbours[8 * from + sea[2 * sea[4 * this.cells] + 1] - SHARK - 1];
  }

  private eat(sea: Sea, cell: number): Sea {
    sea[2 * cell] = 0;
    sea[2 * cell + 1] += SHARK;
    sea[4 * this.cells] = cell;
    sea.copyWithin(2 * this.cells, 0, 2 * this.cells);
    this.moveFish(sea, cell);
    return sea;
  }

  private moveFish(sea: Sea, shark: number): void {
    const { cells, places, neighbours } = this;
    places.fill(OFF_GRID);
    for (let cell = 0; cell < cells; cell++)
      if (sea[2 * cell + 1] !== 0 && cell !== shark) places[sea[2 * cell]] = cell;
    for (let fish = 0; fish < cells; fish++) {
      const from = places[fish];
      for (let turns = 0; from !== OFF_GRID && turns < 8; turns++) {
        const direction = (sea[2 * from + 1] - 1 + turns) & 7;
        const to = neighbours[8 * from + direction];
        if (to === OFF_GRID || to === shark) continue;
        if (sea[2 * to + 1] !== 0) places[sea[2 * to]] = from;
        sea[2 * from] = sea[2 * to];
        sea[2 * from + 1] = sea[2 * to + 1];
        sea[2 * to] = fish;
        sea[2 * to + 1] = direction + 1;
        break;
      }
    }
  }
}
