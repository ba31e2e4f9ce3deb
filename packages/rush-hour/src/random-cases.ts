import type { Random } from "@grid/puzzle";
import { EXIT_ROW, RED_CAR, SIZE, vehicleNames, WALL } from "./format.ts";
import { readBoard } from "./read-boards.ts";
import { checkLetter, liesAlongExitRow } from "./red-car.ts";

const NAMES = "BCDEFGHIJKLM";
const TRIES = 6;

/** Vehicles parked at random, none of them along the red car's row. Some such boards have no solution. */
export function generate(random: Random, red: string = RED_CAR): string {
  checkLetter(red);
  const grid: string[] = Array(SIZE * SIZE).fill("o");
  const start = EXIT_ROW * SIZE + random.integer(0, 1);
  grid.fill(red, start, start + 2);
  for (const name of NAMES.replace(red, RED_CAR).slice(0, random.integer(4, NAMES.length))) {
    for (let attempt = 0; attempt < TRIES && !grid.includes(name); attempt++) {
      const length = random.pick([2, 2, 2, 3]);
      const [lane, place] = [random.integer(0, SIZE - 1), random.integer(0, SIZE - length)];
      const isInRow = lane !== EXIT_ROW && random.fraction() < 0.5;
      const cells = Array.from({ length }, (_, part) =>
        isInRow ? lane * SIZE + place + part : (place + part) * SIZE + lane,
      );
      if (cells.every((cell) => grid[cell] === "o")) for (const cell of cells) grid[cell] = name;
    }
  }
  return `${grid.join("")}\n`;
}

/** It keeps `A` and what lies along the third row, so that the red car stays the same. */
export function* shrink(text: string): Generator<string, void, undefined> {
  const board = readBoard(text);
  const others = vehicleNames(board).filter((name) => name !== RED_CAR && !liesAlongExitRow(board, name));
  for (const mark of [WALL, ...others]) {
    if (board.includes(mark)) yield `${board.replaceAll(mark, "o")}\n`;
  }
}
