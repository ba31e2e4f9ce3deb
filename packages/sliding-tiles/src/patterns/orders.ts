/**
 * Every order in which some tiles can be read, row by row. An order lists each tile's place in that reading,
 * and is known by its rank in the dictionary.
 */
export class Orders {
  readonly tiles: number;
  readonly list: readonly (readonly number[])[];

  constructor(tiles: number) {
    this.tiles = tiles;
    this.list = ordersOf(Array.from({ length: tiles }, (_, place) => place));
  }

  rankOf(order: readonly number[]): number {
    let rank = 0;
    for (let tile = 0; tile < this.tiles; tile++) {
      rank *= this.tiles - tile;
      for (let later = tile + 1; later < this.tiles; later++) if (order[later] < order[tile]) rank++;
    }
    return rank;
  }

  /** The rank of an order after the tile in each place has gone to `newPlaces[place]`. */
  rankAfter(rank: number, newPlaces: readonly number[]): number {
    return this.rankOf(this.list[rank].map((place) => newPlaces[place]));
  }
}

function ordersOf(places: readonly number[]): number[][] {
  if (places.length === 0) return [[]];
  return places.flatMap((first, at) => ordersOf(places.toSpliced(at, 1)).map((rest) => [first, ...rest]));
}

export function factorial(count: number): number {
  return count === 0 ? 1 : count * factorial(count - 1);
}
