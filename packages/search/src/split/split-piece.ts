import type { Piece } from "../division.ts";

/** Orders paths as a depth-first search meets them. */
export function comparePaths(a: readonly number[], b: readonly number[]): number {
  const fork = a.findIndex((index, depth) => index !== b[depth]);
  return fork < 0 || fork >= b.length ? a.length - b.length : a[fork] - b[fork];
}

/** Cuts a piece in two, in action order, at its shallowest choice: where the most work is likely to lie. */
export function splitPiece(piece: Piece): Piece[] {
  const { path, ends } = piece;
  const depth = path.findIndex((index, level) => index + 1 < ends[level]);
  if (depth < 0) return [piece];
  const middle = Math.ceil((path[depth] + ends[depth]) / 2);
  const later = { path: [...path.slice(0, depth), middle], ends: ends.slice(0, depth + 1) };
  return [{ path, ends: ends.with(depth, middle) }, later];
}
