import { InputError } from "@grid/puzzle";
import { type Found, gridAt } from "./grids.ts";
import type { Line } from "./lines.ts";

export function statesShape({ rows }: Line, { columns, tiles }: Found): boolean {
  const sides = rows.flatMap(({ cells }) => cells.filter((cell) => cell.toLowerCase() !== "x")).map(Number);
  return sides.length === 2 && sides.includes(columns) && sides[0] * sides[1] === tiles.length;
}

function isPair(line: Line | undefined): line is Line {
  return line?.rows.length === 1 && line.rows[0].cells.length === 2;
}

function unbrokenGridAt(lines: readonly (Line | undefined)[], start: number): Found | undefined {
  const board = gridAt(lines, start);
  return board?.lines.every(({ index }, row) => index === board.lines[0].index + row) ? board : undefined;
}

/**
 * Above a board of two columns, `3 2` could be its shape or its first row. The reading that leaves no row over
 * is right. The test that is returned says whether a line is a shape, and throws if both readings hold.
 */
export function shapeTest(lines: readonly (Line | undefined)[]): (at: number) => boolean {
  const asRow = new Set<number>();
  const asShape = new Set<number>();
  const leavesNoRow = (at: number): boolean => !isPair(lines[at]) || asRow.has(at) || asShape.has(at);
  let below: Found | undefined;
  for (let at = lines.length - 1; at >= 0; at--) {
    const line = lines[at];
    if (!isPair(line)) continue;
    if (!isPair(lines[at + 1])) below = unbrokenGridAt(lines, at + 1);
    const board = unbrokenGridAt(lines, at);
    if (board && leavesNoRow(at + board.lines.length)) asRow.add(at);
    if (below && statesShape(line, below) && leavesNoRow(at + 1 + below.lines.length)) asShape.add(at);
    below = board;
  }
  return (at) => {
    if (!asShape.has(at) || !asRow.has(at)) return asShape.has(at);
    const found = "a line that could be a board's shape or its first row; put an empty line between boards";
    throw new InputError({ line: (lines[at]?.index ?? 0) + 1, expected: "text with one meaning", found });
  };
}
