import { beam, type Progress, type Result, type Solved, solve } from "@grid/search";
import { toyTiles } from "../../toy-tiles.ts";
import type { Search } from "./context.ts";

type AnyResult = Result<unknown, unknown>;
type QuickPlan = Solved<unknown, unknown>;

/** A beam this wide sorts a shuffled 24-puzzle in about 60,000 nodes. */
const WIDTH = 512;
const NODE_LIMIT = 200_000;

/**
 * Sliding tiles builds its tables before it looks for a plan. This finds one with no tables, to stand in until the
 * search has a better. The visitor's own problem may need its `prepare`, and so is left as it is.
 */
export function findQuickPlan({ puzzle, problem }: Search): QuickPlan | undefined {
  if (puzzle !== (toyTiles as unknown)) return undefined;
  const options = { strategy: beam({ width: WIDTH }), nodeLimit: NODE_LIMIT };
  const quick = solve({ ...problem, prepare: undefined }, options);
  return "actions" in quick ? quick : undefined;
}

/** The lower of two counts of moves, and the higher of two bounds. */
function bestOf(
  quick: QuickPlan,
  other: Pick<Progress, "score" | "bound">,
): Record<"score" | "bound" | "gap", number> {
  const score = Math.min(quick.score, other.score ?? Infinity);
  const bound = Math.max(quick.bound ?? 0, other.bound ?? 0);
  return { score, bound, gap: score && (score - bound) / score };
}

export function progressWith(quick: QuickPlan | undefined, progress: Progress): Progress {
  return quick ? { ...progress, ...bestOf(quick, progress) } : progress;
}

/** A search that ended by itself keeps its own result. So does one at its node limit, which the beam did not obey. */
export function resultWith(quick: QuickPlan | undefined, result: AnyResult): AnyResult {
  const { strategy, stoppedBy, stats } = result;
  if (!quick || !stoppedBy || stoppedBy === "nodes" || result.status === "optimal") return result;
  const best =
    "actions" in result && result.score <= quick.score
      ? result
      : { ...quick, foundBy: quick.strategy, strategy, stoppedBy, stats };
  const standing = bestOf(quick, { score: best.score, bound: result.bound });
  return { ...best, ...standing, status: standing.gap > 0 ? "feasible" : "optimal" };
}
