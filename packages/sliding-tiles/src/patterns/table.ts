// A table has an entry for each placement of a pattern's tiles: the fewest moves of those tiles that bring
// them home, stored as *detours*, the pairs of moves beyond their Manhattan distance. An index has one digit
// for each tile's cell. Two entries share a byte, since a search spends much of its time waiting for memory.

export const MOST_DETOURS = 15;

export function bitsPerCell(size: number): number {
  return Math.ceil(Math.log2(size * size));
}

export function tableLength(size: number, tiles: number): number {
  return 2 ** (bitsPerCell(size) * tiles) / 2;
}

export function detourAt(table: Uint8Array, index: number): number {
  return (table[index >>> 1] >> (4 * (index & 1))) & MOST_DETOURS;
}
