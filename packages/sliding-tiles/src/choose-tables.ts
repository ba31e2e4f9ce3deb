import type { Host, Preparing } from "@grid/puzzle";
import { idaStar, type PreparationLimits, type Problem, solveInSteps } from "@grid/search";
import type { Tables } from "./estimate.ts";
import type { Heuristic } from "./format.ts";
import { LARGE_FIFTEEN, type Partition, partitionFor } from "./partitions.ts";
import type { Position } from "./position.ts";
import { isOutOfReach } from "./strategy.ts";
import { buildTables, bytesToBuild, findTables, heldTables } from "./tables.ts";
import type { Workload } from "./workload.ts";

// `auto` takes each step only after work that cost a fair part of what the step will.
const NODES_BEFORE_LOADING = 20_000;
const NODES_BEFORE_BUILDING = 1_000_000;
const LOOKUPS_BEFORE_BUILDING_LARGE = 6_000_000;
// The large table pays over a series of hard boards, or on one board that is very hard by itself.
const HARD_BOARDS_OF_A_SERIES = 8;
const NODES_BEFORE_BUILDING_LARGE = 15_000_000;
// It is also likely to pay where a shuffled board has this many after it. A shuffled board's Manhattan distance is about 37.
const BOARDS_OF_A_LONG_SERIES = 40;
const DISTANCE_OF_A_SHUFFLED_BOARD = 30;
// Under a shorter time limit, the wait for the large table could cost a board its proof.
const MS_TO_LOAD_LARGE = 2000;
const MS_TO_BUILD_LARGE = 30_000;
// Under a shorter one, the wait for any table could cost a board that is out of reach its plan.
const MS_TO_BUILD = 5000;

/** What a search is about to solve, and with what. */
export interface Need {
  /** The problem, with the Manhattan distance as its bound. */
  readonly plain: Problem<Position, number>;
  readonly limits: PreparationLimits;
  readonly host: Host;
  readonly workload: Workload;
  /** The problem, with a bound from these tables. */
  guidedBy(tables: Tables): Problem<Position, number>;
}

export function* chooseTables(heuristic: Heuristic, need: Need): Preparing<Tables> {
  const { size } = need.plain.initial;
  if (heuristic === "manhattan") return {};
  if (heuristic === "auto") return size < LARGE_FIFTEEN.size ? {} : yield* suitTables(need);
  const isLarge = heuristic === "large-patterns" && size === LARGE_FIFTEEN.size;
  const partition = isLarge ? LARGE_FIFTEEN : partitionFor(size);
  const tables = yield* buildTables(partition, need.host);
  return isLarge ? { large: tables[0] } : { small: tables };
}

/** The best tables at hand. A board that is not easy loads better ones, and a hard one builds them. */
function* suitTables({ plain, limits, host, workload, guidedBy }: Need): Preparing<Tables> {
  const partition = partitionFor(plain.initial.size);
  // Threads pool their memory for a table, and each sees only its share of the work.
  const threads = host.sharing?.threads ?? 1;
  const fits = (wanted: Partition): boolean => bytesToBuild(wanted) <= threads * limits.memoryLimitBytes;
  if (!fits(partition)) return {};
  const mayUseLarge = partition.size === LARGE_FIFTEEN.size && fits(LARGE_FIFTEEN);
  const mayLoadLarge = mayUseLarge && limits.timeLimitMs >= MS_TO_LOAD_LARGE;
  const hasWorkAhead = opensLongSeries(plain, host);
  const hasWorkBehind = threads * workload.lookups >= LOOKUPS_BEFORE_BUILDING_LARGE;
  const mayBuildLarge =
    mayUseLarge && limits.timeLimitMs >= MS_TO_BUILD_LARGE && (hasWorkAhead || hasWorkBehind);

  const atHand = {
    large: mayUseLarge ? heldTables(LARGE_FIFTEEN)?.[0] : undefined,
    small: heldTables(partition),
  };
  const isRushed = limits.timeLimitMs < MS_TO_BUILD && isOutOfReach(plain.initial, distanceOf(plain));
  if (atHand.large || isRushed) return atHand;
  const isContent = atHand.small !== undefined && !mayBuildLarge;
  // Only another thread can have come by the large table since this one last looked.
  if (isContent && !host.sharing) return atHand;
  if (!isContent && (yield* isEasy(plain, NODES_BEFORE_LOADING))) return atHand;

  const large = mayLoadLarge ? yield* findTables(LARGE_FIFTEEN, host) : undefined;
  if (large) return { large: large[0] };
  const small = yield* findTables(partition, host);
  if (mayBuildLarge) {
    const isSeries = hasWorkAhead || threads * workload.hardBoards >= HARD_BOARDS_OF_A_SERIES;
    if (isSeries || !(yield* isEasy(guidedBy({ small }), NODES_BEFORE_BUILDING_LARGE)))
      return { large: (yield* buildTables(LARGE_FIFTEEN, host))[0] };
  }
  if (small || (yield* isEasy(plain, NODES_BEFORE_BUILDING))) return { small };
  return { small: yield* buildTables(partition, host) };
}

function distanceOf(plain: Problem<Position, number>): number {
  return plain.bound?.(plain.initial, Infinity) ?? 0;
}

function opensLongSeries(plain: Problem<Position, number>, { casesToCome = 0 }: Host): boolean {
  return casesToCome >= BOARDS_OF_A_LONG_SERIES && distanceOf(plain) >= DISTANCE_OF_A_SHUFFLED_BOARD;
}

function* isEasy(problem: Problem<Position, number>, nodeLimit: number): Preparing<boolean> {
  const { status } = yield* solveInSteps(problem, { strategy: idaStar(), nodeLimit });
  return status === "optimal";
}
