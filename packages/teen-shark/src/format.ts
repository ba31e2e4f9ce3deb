import type { SquareFormat } from "@grid/puzzle";

export const FORMAT: SquareFormat = {
  minSize: 2,
  maxSize: 16,
  numbersPerCell: 2,
  check({ size, numbers }) {
    const seen = new Set<number>();
    for (const [index, number] of numbers.entries()) {
      const isFish = index % 2 === 0;
      const most = isFish ? size * size : 8;
      if (!Number.isInteger(number) || number < 1 || number > most) {
        return { index, expected: `a ${isFish ? "fish" : "direction"} from 1 to ${most}` };
      }
      if (isFish && seen.has(number)) return { index, expected: "a fish that is not on the grid already" };
      if (isFish) seen.add(number);
    }
    return undefined;
  },
};
