import type { BadLetter, LetterFormat } from "@grid/puzzle";

export const SIZE = 6;
export const RED_CAR = "A";
export const WALL = "x";
/** The third row, counted from 0. */
export const EXIT_ROW = 2;

/** A vehicle, which slides along a *lane*: its row or its column. */
export interface Vehicle {
  readonly name: string;
  readonly length: number;
  /** The first cell of its lane, and the step to the next. */
  readonly lane: number;
  readonly stride: number;
  /** How far along its lane it starts. */
  readonly start: number;
}

export function cellsOf(board: string, mark: string): number[] {
  return [...board].flatMap((other, cell) => (other === mark ? [cell] : []));
}

export function vehicleNames(board: string): string[] {
  return [...new Set(board)].filter((mark) => !"o.x".includes(mark));
}

export function readVehicle(board: string, name: string): Vehicle {
  const cells = cellsOf(board, name);
  const stride = cells[1] - cells[0];
  const start = stride === 1 ? cells[0] % SIZE : Math.floor(cells[0] / SIZE);
  return { name, length: cells.length, lane: cells[0] - start * stride, stride, start };
}

function findFault(board: string): BadLetter | undefined {
  const names = vehicleNames(board);
  for (const name of names) {
    const cells = cellsOf(board, name);
    const { lane, stride, start, length } = readVehicle(board, name);
    const isStraight = (stride === 1 || stride === SIZE) && start + length <= SIZE;
    const stray = isStraight
      ? cells.find((cell, part) => cell !== lane + (start + part) * stride)
      : cells.at(-1);
    if (stray !== undefined) {
      const found = length === 1 ? "one cell" : "a gap or a bend";
      return { index: stray, expected: `vehicle ${name} to be a straight line of 2 cells or more`, found };
    }
  }
  // Which vehicle is red depends on an option, so here any that lies in a row will do.
  if (names.some((name) => readVehicle(board, name).stride === 1)) return undefined;
  return { index: 0, expected: "a red car, lying in a row", found: "none" };
}

export const FORMAT: LetterFormat = { size: SIZE, commonLetters: "ox", check: findFault };
