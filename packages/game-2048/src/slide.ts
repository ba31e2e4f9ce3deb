/** A move: the edge that the tiles slide towards. */
export type Move = "left" | "right" | "up" | "down";

/** The four moves. A move's index here is its *direction*: bit 1 is the axis, and bit 0 the sense. */
export const MOVES: readonly Move[] = ["left", "right", "up", "down"];

type Rows = readonly (readonly number[])[];

function transpose(rows: Rows): number[][] {
  return rows.map((_, column) => rows.map((row) => row[column]));
}

/** The board's lines, each starting at the edge that a move slides towards. */
export function linesOf(rows: Rows, move: Move): number[][] {
  const lines = move === "left" || move === "right" ? rows.map((row) => [...row]) : transpose(rows);
  return move === "right" || move === "down" ? lines.map((line) => line.reverse()) : lines;
}

/** The inverse of `linesOf`. */
export function rowsFrom(lines: Rows, move: Move): number[][] {
  const forward = lines.map((line) => (move === "right" || move === "down" ? line.toReversed() : [...line]));
  return move === "left" || move === "right" ? forward : transpose(forward);
}

/** Slides a line towards its start. Pairs form from there, and a new tile does not merge again. */
export function slideLine(line: readonly number[]): number[] {
  const tiles = line.filter((tile) => tile !== 0);
  const slid: number[] = [];
  for (let i = 0; i < tiles.length; i++) slid.push(tiles[i] === tiles[i + 1] ? 2 * tiles[i++] : tiles[i]);
  return line.map((_, i) => slid[i] ?? 0);
}

/** The rows after a move, by the plain rules. */
export function slide(rows: readonly (readonly number[])[], move: Move): number[][] {
  return rowsFrom(linesOf(rows, move).map(slideLine), move);
}
