import type { SquareFormat } from "@grid/puzzle";
import { SIDE } from "./position.ts";

/** The largest tile that sixteen cells have room to make. */
const LARGEST_TILE = 2 ** 17;

function isTile(value: number): boolean {
  return value === 0 || (value >= 2 && value <= LARGEST_TILE && value === 2 ** Math.round(Math.log2(value)));
}

export const FORMAT: SquareFormat = {
  minSize: SIDE,
  maxSize: SIDE,
  check({ numbers }) {
    const index = numbers.findIndex((value) => !isTile(value));
    return index < 0 ? undefined : { index, expected: `0 or a power of two from 2 to ${LARGEST_TILE}` };
  },
};
