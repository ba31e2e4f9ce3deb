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

/**
 * Cuts what is left of a piece into stretches in action order: first the levels at which it has finished a subtree,
 * and then each level above them, whose subtrees are larger than the work that it has had.
 */
export function splitAhead(begun: Piece, rest: Piece): Piece[] {
  const { path, ends } = rest;
  const level = path.findIndex((index, depth) => index > (begun.path[depth] ?? 0));
  if (level < 0) return [rest];
  const front = ends.map((end, depth) => (depth < level ? path[depth] + 1 : end));
  const pieces: Piece[] = [{ path, ends: front }];
  for (let depth = level - 1; depth >= 0; depth--) {
    if (path[depth] + 1 < ends[depth])
      pieces.push({
        path: [...path.slice(0, depth), path[depth] + 1],
        ends: [...front.slice(0, depth), ends[depth]],
      });
  }
  return pieces;
}
