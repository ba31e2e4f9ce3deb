import { isSquare } from "../format.ts";
import { type Found, gridAt, refuseRepeat } from "./grids.ts";
import type { Line } from "./lines.ts";
import { findListed } from "./listings.ts";
import { shapeTest, statesShape } from "./shape-lines.ts";

export interface Findings {
  readonly boards: readonly Found[];
  /** Lines such as `2 3` that give the shape of the board below them. */
  readonly shapes: readonly Line[];
  readonly others: readonly Line[];
}

/** Whether a rectangle is rather the top of a damaged board: a row that starts no other board comes right below. */
function runsOn(board: Found, lines: readonly (Line | undefined)[], end: number): boolean {
  const next = lines[end];
  if (isSquare(board) || next?.rows.length !== 1 || next.index !== (lines[end - 1]?.index ?? 0) + 1)
    return false;
  const { cells } = next.rows[0];
  const isRow =
    cells.length > 1 &&
    Math.abs(cells.length - board.columns) <= 1 &&
    cells.every((cell) => cell.length <= 2);
  return isRow && !gridAt(lines, end) && !gridAt(lines, end + 1);
}

/** Picks out the sound boards of a paste. `undefined` stands for a line that can hold no tiles. */
export function findBoards(paste: readonly (Line | undefined)[]): Findings {
  const lines = paste.filter((line) => line?.rows.length !== 0);
  const grids: Found[] = [];
  const shapes: Line[] = [];
  const rest: Line[] = [];
  const isShape = shapeTest(lines);
  for (let at = 0; at < lines.length; ) {
    const [above, line] = [lines[at - 1], lines[at]];
    const board = gridAt(lines, at);
    if (line && isShape(at)) {
      rest.push(line);
      at++;
    } else if (board && !runsOn(board, lines, at + board.lines.length)) {
      if (above && above === rest.at(-1) && statesShape(above, board)) shapes.push(...rest.splice(-1));
      grids.push(board);
      at += board.lines.length;
    } else {
      if (!above || above !== rest.at(-1)) refuseRepeat(lines, at);
      if (line) rest.push(line);
      at++;
    }
  }
  const listed = findListed(rest);
  const taken = new Set(listed.flatMap((board) => board.lines));
  return { boards: [...grids, ...listed], shapes, others: rest.filter((line) => !taken.has(line)) };
}
