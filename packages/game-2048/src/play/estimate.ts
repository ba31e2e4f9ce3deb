import { LINE_MASK, leftColumns, levelsOf, type Position, rightColumns } from "./position.ts";

const ALIVE = 2e6;
const COSTS = /* @__PURE__ */ new Float32Array(LINE_MASK + 1);

function costOf(levels: readonly number[]): number {
  let [cost, rises, falls] = [0, 0, 0];
  for (const [at, level] of levels.entries()) {
    if (level > 0) cost += 300 + 10 * level ** 3.5;
    if (at === 0) continue;
    const rise = level ** 4 - levels[at - 1] ** 4;
    if (rise > 0) rises += rise;
    else falls -= rise;
    if (rise === 0 && level > 0) cost -= 1000;
  }
  return cost + 40 * Math.min(rises, falls);
}

/** Must run once before `estimate`. */
export function tabulateCosts(): void {
  for (let line = 0; line <= LINE_MASK; line++) COSTS[line] = costOf(levelsOf(line));
}

function costOfHalf(half: number): number {
  return COSTS[half & LINE_MASK] + COSTS[half >>> 16];
}

export function estimate({ upper, lower }: Position): number {
  const columns = costOfHalf(leftColumns(upper, lower)) + costOfHalf(rightColumns(upper, lower));
  return Math.max(1, ALIVE - costOfHalf(upper) - costOfHalf(lower) - columns);
}
