import { LINE_MASK, leftColumns, levelsOf, type Position, rightColumns, TOP_LEVEL } from "./position.ts";

/** What each trait of a row or column costs, in points. */
interface Weights {
  /** A tile of any size, at an end of the line and in its middle. */
  readonly tile: readonly [number, number];
  /** A tile by its size, likewise. Two tiles weigh more than their merge, and a corner is the cheapest place. */
  readonly mass: readonly [number, number];
  /** A step against the line's order, at an end and in the middle. */
  readonly disorder: readonly [number, number];
  /** A difference between neighbours. */
  readonly roughness: number;
  /** A tile between two larger ones, which it keeps apart. */
  readonly valley: number;
  /** Equal neighbours. This is a gain. */
  readonly merge: number;
}

// The weights and powers were fitted by an evolution strategy, on games played two slides ahead.
const OUTER: Weights = {
  tile: [420, 900],
  mass: [26_000, 21_400],
  disorder: [35_700, 57_200],
  roughness: 1800,
  valley: 900,
  merge: 4200,
};
const INNER: Weights = {
  tile: [900, 360],
  mass: [21_400, 30_300],
  disorder: [29_100, 12_900],
  roughness: 760,
  valley: 18_900,
  merge: 5200,
};

/** How a trait grows with a tile's level. It is 1 for a tile of 256. */
function growth(power: number): number[] {
  return Array.from({ length: TOP_LEVEL + 1 }, (_, level) => (level / 8) ** power);
}

const MASS = /* @__PURE__ */ growth(2.5);
const HEIGHT = /* @__PURE__ */ growth(2.3);
const DEPTH = /* @__PURE__ */ growth(1.25);
const SIZE = /* @__PURE__ */ growth(1);

/** The worth of a board with no costs. It is far above the costs of good play, so that no risk of the end pays. */
const ALIVE = 2_000_000;
/** Below this, estimates close in on 0 and keep their order, since any board is better than a finished game. */
const DESPERATE = 200_000;

const OUTER_COSTS = /* @__PURE__ */ new Int32Array(LINE_MASK + 1);
const INNER_COSTS = /* @__PURE__ */ new Int32Array(LINE_MASK + 1);

function crowding(levels: readonly number[], { tile, mass }: Weights): number {
  return levels.reduce((cost, level, at) => {
    const place = at === 1 || at === 2 ? 1 : 0;
    return level === 0 ? cost : cost + tile[place] + mass[place] * MASS[level];
  }, 0);
}

/** How far a line is from rising or from falling, whichever is nearer. */
function disorder(levels: readonly number[], weights: Weights): number {
  let rises = 0;
  let falls = 0;
  for (let at = 1; at < levels.length; at++) {
    const rise = weights.disorder[at === 2 ? 1 : 0] * (HEIGHT[levels[at]] - HEIGHT[levels[at - 1]]);
    if (rise > 0) rises += rise;
    else falls -= rise;
  }
  return Math.min(rises, falls);
}

/** How badly the tiles of a line suit the neighbours that a slide would give them. */
function mismatch(tiles: readonly number[], { roughness, valley, merge }: Weights): number {
  let cost = 0;
  for (let at = 1; at < tiles.length; at++) {
    const before = tiles[at - 1];
    const level = tiles[at];
    const rim = at + 1 < tiles.length ? Math.min(before, tiles[at + 1]) : 0;
    cost += level === before ? -merge * SIZE[level] : roughness * Math.abs(SIZE[level] - SIZE[before]);
    if (rim > level) cost += valley * (DEPTH[rim] - DEPTH[level]);
  }
  return cost;
}

/** Must run once before `estimate`. */
export function tabulateCosts(): void {
  for (let line = 0; line <= LINE_MASK; line++) {
    const levels = levelsOf(line);
    const tiles = levels.filter((level) => level > 0);
    OUTER_COSTS[line] = crowding(levels, OUTER) + disorder(levels, OUTER) + mismatch(tiles, OUTER);
    INNER_COSTS[line] = crowding(levels, INNER) + disorder(levels, INNER) + mismatch(tiles, INNER);
  }
}

function costOfLines(near: number, far: number): number {
  return (
    OUTER_COSTS[near & LINE_MASK] +
    INNER_COSTS[near >>> 16] +
    INNER_COSTS[far & LINE_MASK] +
    OUTER_COSTS[far >>> 16]
  );
}

/** Ranks boards by their prospects, line by line. It is always positive, and far above the points really to come. */
export function estimate({ upper, lower }: Position): number {
  const worth =
    ALIVE - costOfLines(upper, lower) - costOfLines(leftColumns(upper, lower), rightColumns(upper, lower));
  return worth >= DESPERATE ? worth : DESPERATE ** 2 / (2 * DESPERATE - worth);
}
