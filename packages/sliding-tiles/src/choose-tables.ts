import type { TableCache } from "@grid/puzzle";
import { idaStar, type Preparation, type PreparationLimits, type Problem, solveInSteps } from "@grid/search";
import type { Tables } from "./estimate.ts";
import type { Heuristic } from "./format.ts";
import { LARGE_FIFTEEN, type Partition, partitionFor } from "./partitions.ts";
import type { Position } from "./position.ts";
import { buildTables, bytesToBuild, findTables } from "./tables.ts";

type Work<Value> = Generator<Preparation | undefined, Value, undefined>;

// `auto` takes each step only after work that cost a fair part of what the step will.
const NODES_BEFORE_LOADING = 20_000;
const NODES_BEFORE_BUILDING = 2_000_000;
const LOOKUPS_BEFORE_LOADING_LARGE = 2_000_000;
const LOOKUPS_BEFORE_BUILDING_LARGE = 12_000_000;
// Under a shorter time limit, the wait for the large table could cost a board its proof.
const MS_TO_LOAD_LARGE = 2000;
const MS_TO_BUILD_LARGE = 30_000;

/** What a search is about to solve, and with what. */
export interface Need {
  /** The problem, with the Manhattan distance as its bound. */
  readonly plain: Problem<Position, number>;
  readonly limits: PreparationLimits;
  readonly cache: TableCache | undefined;
  /** How often earlier boards of this size used the small tables. */
  readonly lookups: number;
}

export function* chooseTables(heuristic: Heuristic, need: Need): Work<Tables> {
  const { size } = need.plain.initial;
  if (heuristic === "manhattan") return {};
  if (heuristic === "auto") {
    const large = size === LARGE_FIFTEEN.size ? yield* largeIfWorthIt(need) : undefined;
    return large ? { large: large[0] } : { small: yield* smallIfWorthIt(partitionFor(size), need) };
  }
  const isLarge = heuristic === "large-patterns" && size === LARGE_FIFTEEN.size;
  const partition = isLarge ? LARGE_FIFTEEN : partitionFor(size);
  const tables = findTables(partition, need.cache) ?? (yield* buildTables(partition, need.cache));
  return isLarge ? { large: tables[0] } : { small: tables };
}

function* smallIfWorthIt(
  partition: Partition,
  { plain, limits, cache }: Need,
): Work<Uint8Array[] | undefined> {
  if (partition.size < 4 || bytesToBuild(partition) > limits.memoryLimitBytes) return undefined;
  const inMemory = findTables(partition);
  if (inMemory || (yield* isEasy(plain, NODES_BEFORE_LOADING))) return inMemory;
  const cached = findTables(partition, cache);
  if (cached || (yield* isEasy(plain, NODES_BEFORE_BUILDING))) return cached;
  return yield* buildTables(partition, cache);
}

function* largeIfWorthIt({ plain, limits, cache, lookups }: Need): Work<Uint8Array[] | undefined> {
  if (bytesToBuild(LARGE_FIFTEEN) > limits.memoryLimitBytes) return undefined;
  const inMemory = findTables(LARGE_FIFTEEN);
  if (inMemory || lookups < LOOKUPS_BEFORE_LOADING_LARGE) return inMemory;
  if (limits.timeLimitMs < MS_TO_LOAD_LARGE || (yield* isEasy(plain, NODES_BEFORE_LOADING))) return undefined;
  const cached = findTables(LARGE_FIFTEEN, cache);
  if (cached || lookups < LOOKUPS_BEFORE_BUILDING_LARGE || limits.timeLimitMs < MS_TO_BUILD_LARGE)
    return cached;
  return yield* buildTables(LARGE_FIFTEEN, cache);
}

function* isEasy(plain: Problem<Position, number>, nodeLimit: number): Work<boolean> {
  const { status } = yield* solveInSteps(plain, { strategy: idaStar(), nodeLimit });
  return status === "optimal";
}
