import { linesOf, MOVES, type Move, slide, slideLine } from "./slide.ts";

export const ALL_MOVES = 0b1111;

export const MOVES_BY_MASK: readonly (readonly Move[])[] = Array.from({ length: 16 }, (_, mask) =>
  MOVES.filter((_, direction) => mask & (1 << direction)),
);

function withoutGaps(lines: readonly (readonly number[])[]): string {
  return lines.map((line) => line.filter((tile) => tile !== 0)).join(";");
}

/**
 * The moves worth trying after a move, as a bit for each direction. The shortest best plan that prefers
 * left to right and up to down uses no others, because on the same axis:
 *
 * - the same move again does nothing, unless it merges;
 * - the opposite move, if it merges nothing, could have been made in the first place, unless the move was
 *   *lopsided*: a run of an odd number of equal tiles paired differently from the other end;
 * - after a move that was not lopsided, a further move gives the same board whichever end it came from.
 */
export function usefulMoves(before: readonly (readonly number[])[], direction: number): number {
  const move = MOVES[direction];
  const after = linesOf(slide(before, move), move);
  const canRepeat = withoutGaps(after.map(slideLine)) !== withoutGaps(after);
  const isLopsided = withoutGaps(linesOf(slide(before, MOVES[direction ^ 1]), move)) !== withoutGaps(after);
  const axis = 0b11 << (direction & 2);
  if (canRepeat && (isLopsided || direction % 2 === 0)) return ALL_MOVES;
  return (ALL_MOVES ^ axis) | (isLopsided ? 1 << (direction ^ 1) : 0);
}
