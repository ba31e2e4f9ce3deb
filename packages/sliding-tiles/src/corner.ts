// The tables are for the goal 0 1 2 …, and serve any goal with its blank in a corner. A board is stored
// mirrored so that this corner is the top left, with each tile named after its home:
//
//   goal     board     stored
//   2 0      0 2       1 0
//   3 1      3 1       2 3

export function hasBlankInCorner(goal: readonly number[], size: number): boolean {
  return [0, size - 1, goal.length - size, goal.length - 1].includes(goal.indexOf(0));
}

/** Where a cell is stored. It is its own inverse. */
function mirror(cell: number, corner: number, size: number): number {
  const row = Math.abs(Math.floor(cell / size) - Math.floor(corner / size));
  return size * row + Math.abs((cell % size) - (corner % size));
}

export function toStored(tiles: readonly number[], goal: readonly number[], size: number): number[] {
  const corner = goal.indexOf(0);
  return tiles.map((_, cell) => mirror(goal.indexOf(tiles[mirror(cell, corner, size)]), corner, size));
}

export function fromStored(stored: readonly number[], goal: readonly number[], size: number): number[] {
  const corner = goal.indexOf(0);
  return stored.map((_, cell) => goal[mirror(stored[mirror(cell, corner, size)], corner, size)]);
}

/** What mirroring multiplies a move's offset by: 1 or -1. */
export function sensesOf(goal: readonly number[], size: number): { across: number; down: number } {
  const corner = goal.indexOf(0);
  return { across: corner % size === 0 ? 1 : -1, down: corner < size ? 1 : -1 };
}
