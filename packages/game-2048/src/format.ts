import type { OptionSpecs, SquareFormat } from "@grid/puzzle";

const LARGEST_TILE = 2 ** 30;

function isTile(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= LARGEST_TILE && (value & (value - 1)) === 0;
}

export const FORMAT: SquareFormat = {
  minSize: 1,
  maxSize: 64,
  sizeFirst: true,
  check({ numbers }) {
    const index = numbers.findIndex((value) => !isTile(value));
    return index < 0 ? undefined : { index, expected: "0 or a power of two up to 2^30" };
  },
};

export const OPTIONS: OptionSpecs<{ moves: number }> = {
  moves: { description: "the most moves to make", default: 5, min: 0, max: 1000, integer: true },
};
