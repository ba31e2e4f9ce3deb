import type { Random } from "@grid/puzzle";
import { Board } from "./board.ts";
import { drop } from "./drop.ts";
import { boardAfter } from "./game.ts";
import { legalColumns, promisingColumns } from "./moves.ts";
import { readPosition } from "./read-positions.ts";

const FEWEST_MOVES = 24;
const MOST_MOVES = 36;

/** A position that is late enough to solve at once, and that the next two moves do not decide. */
export function generate(random: Random): string {
  const length = random.integer(FEWEST_MOVES, MOST_MOVES);
  for (;;) {
    const columns: number[] = [];
    for (let board = new Board(); board.least < board.most; ) {
      if (columns.length === length) return `${columns.join("")}\n`;
      const column = random.pick(promisingColumns(board));
      columns.push(column);
      board = drop(board, column, new Board());
    }
  }
}

/** The positions one move later. It is the empty cells, and not the stones, that make a position hard. */
export function* shrink(text: string): Generator<string, void, undefined> {
  const columns = readPosition(text);
  for (const column of legalColumns(boardAfter(columns))) yield `${columns.join("")}${column}\n`;
}
