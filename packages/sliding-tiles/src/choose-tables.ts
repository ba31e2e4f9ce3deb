import type { TableCache } from "@grid/puzzle";
import { idaStar, type Preparation, type Problem, solveInSteps } from "@grid/search";
import type { Partition } from "./partitions.ts";
import type { Position } from "./position.ts";
import { buildTables, bytesToBuild, findTables } from "./tables.ts";

/** Each trial takes a small part of the time that the step after it would. */
const NODES_BEFORE_LOADING = 20_000;
const NODES_BEFORE_BUILDING = 2_000_000;

function* isEasy(
  plain: Problem<Position, number>,
  nodeLimit: number,
): Generator<undefined, boolean, undefined> {
  const { status } = yield* solveInSteps(plain, { strategy: idaStar(), nodeLimit });
  return status === "optimal";
}

/** The tables for a board, or none if the Manhattan distance, which `plain` uses, soon solves it. */
export function* chooseTables(
  plain: Problem<Position, number>,
  partition: Partition,
  memoryLimitBytes: number,
  cache: TableCache | undefined,
): Generator<Preparation | undefined, Uint8Array[] | undefined, undefined> {
  if (partition.size < 4 || bytesToBuild(partition) > memoryLimitBytes) return undefined;
  const inMemory = findTables(partition);
  if (inMemory || (yield* isEasy(plain, NODES_BEFORE_LOADING))) return inMemory;
  const cached = findTables(partition, cache);
  if (cached || (yield* isEasy(plain, NODES_BEFORE_BUILDING))) return cached;
  return yield* buildTables(partition, cache);
}
