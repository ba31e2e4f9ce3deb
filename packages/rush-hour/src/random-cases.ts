import { type Random, readLetters } from "@grid/puzzle";
import { FORMAT, RED_CAR, SIZE, vehicleNames, WALL } from "./format.ts";

const EXIT_ROW = 2;
const NAMES = "BCDEFGHIJKLM";
const TRIES = 6;

/** Vehicles parked at random, none of them along the red car's row. Some such boards have no solution. */
export function generate(random: Random): string {
  const grid: string[] = Array(SIZE * SIZE).fill("o");
  const start = EXIT_ROW * SIZE + random.integer(0, 1);
  grid.fill(RED_CAR, start, start + 2);
  for (const name of NAMES.slice(0, random.integer(4, NAMES.length))) {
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

export function* shrink(text: string): Generator<string, void, undefined> {
  const board = readLetters(text, FORMAT);
  for (const mark of [WALL, ...vehicleNames(board).slice(1)]) {
    if (board.includes(mark)) yield `${board.replaceAll(mark, "o")}\n`;
  }
}
