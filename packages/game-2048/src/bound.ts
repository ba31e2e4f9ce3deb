import { MOVES, type Move, slide } from "./slide.ts";

type Rows = readonly (readonly number[])[];

/**
 * A tile at most doubles in a move. So a tile T after r moves is made of tiles of at least T / 2^r, and
 * those must add up to T or more.
 */
function sumBound(rows: Rows, movesLeft: number): number {
  const tiles = rows.flat();
  const isPossible = (target: number): boolean =>
    tiles.reduce((sum, tile) => (tile >= target / 2 ** movesLeft ? sum + tile : sum), 0) >= target;
  const total = tiles.reduce((sum, tile) => sum + tile, 0);
  let best = Math.max(...tiles);
  for (let target = 2 * best; target > 0 && target <= total; target *= 2)
    if (isPossible(target)) best = target;
  return best;
}

/**
 * No plan that starts with one of `moves` makes a larger tile. It is the sum bound one move ahead, or half of that
 * if it does not last for a second move.
 */
export function largestPossible(rows: Rows, moves: readonly Move[], movesLeft: number): number {
  if (movesLeft === 0) return Math.max(...rows.flat());
  const children = moves.map((move) => slide(rows, move));
  const target = Math.max(...children.map((child) => sumBound(child, movesLeft - 1)));
  const lasts = (child: Rows): boolean =>
    MOVES.some((move) => sumBound(slide(child, move), movesLeft - 2) >= target);
  return movesLeft === 1 || children.some(lasts) ? target : target / 2;
}
