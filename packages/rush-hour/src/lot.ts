import { cellsOf, readVehicle, SIZE, type Vehicle, vehicleNames, WALL } from "./format.ts";

const EMPTY = -1;
const BLOCKED = -2;
/** A vehicle has at most five places, and a board at most 18 vehicles: 5^18 is a safe integer. */
export const PLACES = SIZE - 1;

/** What never changes on a board. */
export class Lot {
  /** The red car first. */
  readonly vehicles: readonly Vehicle[];
  readonly walls: readonly number[];
  /** What each move adds to a code. */
  readonly changes = new Map<string, number>();
  /** What `unpack` last found: each vehicle's place in its lane, and the vehicle on each cell. */
  readonly places: Int8Array;
  readonly grid = new Int8Array(SIZE * SIZE);
  /** The names of each vehicle's moves, by distance plus `SIZE`. */
  private readonly names: string[][];

  constructor(board: string, red: string) {
    this.vehicles = vehicleNames(red + board).map((name) => readVehicle(board, name));
    this.walls = cellsOf(board, WALL);
    this.places = new Int8Array(this.vehicles.length);
    this.names = this.vehicles.map(({ name }, index) =>
      Array.from({ length: 2 * SIZE }, (_, at) => {
        const move = `${name}${at < SIZE ? "-" : "+"}${Math.abs(at - SIZE)}`;
        this.changes.set(move, (at - SIZE) * PLACES ** index);
        return move;
      }),
    );
  }

  unpack(code: number): void {
    const { grid, places, vehicles } = this;
    grid.fill(EMPTY);
    for (const wall of this.walls) grid[wall] = BLOCKED;
    for (let index = 0, rest = code; index < vehicles.length; index++) {
      const { lane, stride, length } = vehicles[index];
      const higher = Math.floor(rest / PLACES);
      places[index] = rest - PLACES * higher;
      rest = higher;
      for (let part = 0; part < length; part++) grid[lane + (places[index] + part) * stride] = index;
    }
  }

  moves(code: number): string[] {
    const { grid, places, vehicles, names } = this;
    const moves: string[] = [];
    this.unpack(code);
    for (let index = 0; index < vehicles.length; index++) {
      const { lane, stride, length } = vehicles[index];
      const tail = places[index];
      const head = tail + length - 1;
      for (let to = head + 1; to < SIZE && grid[lane + to * stride] === EMPTY; to++)
        moves.push(names[index][SIZE + to - head]);
      for (let to = tail - 1; to >= 0 && grid[lane + to * stride] === EMPTY; to--)
        moves.push(names[index][SIZE + to - tail]);
    }
    return moves;
  }

  draw(code: number): string {
    this.unpack(code);
    return Array.from(this.grid, (index) =>
      index === EMPTY ? "." : index === BLOCKED ? WALL : this.vehicles[index].name,
    ).join("");
  }

  /** The red car must move, and so must each vehicle in its way. What lies along its row never clears. */
  leastMoves(code: number): number {
    const { lane, length } = this.vehicles[0];
    this.unpack(code);
    let moves = this.places[0] + length < SIZE ? 1 : 0;
    for (let column = this.places[0] + length; column < SIZE; column++) {
      const other = this.grid[lane + column];
      if (other === BLOCKED || (other !== EMPTY && this.vehicles[other].stride === 1)) return Infinity;
      if (other !== EMPTY) moves++;
    }
    return moves;
  }
}
