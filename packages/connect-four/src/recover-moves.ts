import { COLUMNS, ROWS } from "./bitboard.ts";

/** The marks in each column, from the bottom up. */
export type Stacks = readonly (readonly string[])[];

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

function hasFour(stacks: Stacks): boolean {
  return stacks.some((stack, column) =>
    stack.some((mark, row) =>
      DIRECTIONS.some(([across, up]) =>
        [1, 2, 3].every((step) => stacks[column + step * across]?.[row + step * up] === mark),
      ),
    ),
  );
}

/** The columns of some game that `first` begins and that ends with these stones, if there is one. */
export function recoverMoves(stacks: Stacks, first: string): number[] | undefined {
  const left = stacks.map((stack) => [...stack]);
  const moves = stacks.flat().map(() => 0);
  // The heights of the columns tell which stones are left.
  const isDeadEnd = new Uint8Array((ROWS + 1) ** COLUMNS);

  const takeBack = (stones: number, heights: number): boolean => {
    if (stones === 0) return true;
    // Only the last move may make four. With none before it, there was none earlier either.
    if (isDeadEnd[heights] || (stones === moves.length - 1 && hasFour(left))) return false;
    for (const [column, stack] of left.entries()) {
      const mark = stack.at(-1);
      if (mark === undefined || (mark === first) !== (stones % 2 === 1)) continue;
      stack.pop();
      moves[stones - 1] = column + 1;
      if (takeBack(stones - 1, heights - (ROWS + 1) ** column)) return true;
      stack.push(mark);
    }
    isDeadEnd[heights] = 1;
    return false;
  };
  const heights = stacks.reduce((sum, { length }, column) => sum + length * (ROWS + 1) ** column, 0);
  return takeBack(moves.length, heights) ? moves : undefined;
}
