import { type Random, readSquare, writeSquare } from "@grid/puzzle";
import { FORMAT } from "./format.ts";

/** Down, down-right and right: from the top-left cell, any other direction ends the game at once. */
const INTO_THE_GRID = [5, 6, 7];

export function generate(random: Random, size: number): string {
  const fish = random.shuffle(Array.from({ length: size * size }, (_, index) => index + 1));
  const numbers = fish.flatMap((number) => [number, random.integer(1, 8)]);
  if (random.fraction() < 0.95) numbers[1] = random.pick(INTO_THE_GRID);
  return writeSquare({ size, numbers }, FORMAT);
}

/** The contest fixes the size, so a simpler case has more fish facing up, and more in their own cells. */
export function* shrink(text: string): Generator<string, void, undefined> {
  const { size, numbers } = readSquare(text, FORMAT);
  for (let at = 0; at < numbers.length; at += 2) {
    if (numbers[at + 1] !== 1) yield writeSquare({ size, numbers: numbers.with(at + 1, 1) }, FORMAT);
  }
  for (let at = 0; at < numbers.length; at += 2) {
    const home = 2 * (numbers[at] - 1);
    if (home !== at)
      yield writeSquare({ size, numbers: numbers.with(at, numbers[home]).with(home, numbers[at]) }, FORMAT);
  }
}
