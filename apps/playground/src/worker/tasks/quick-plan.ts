import { beam, type Result, solve } from "@grid/search";
import { toyTiles } from "../../toy-tiles.ts";
import type { Search } from "./context.ts";

type AnyResult = Result<unknown, unknown>;

/** A beam this wide sorts a shuffled 24-puzzle in about 20,000 nodes. */
const WIDTH = 64;
const NODE_LIMIT = 100_000;

/**
 * Sliding tiles builds its tables before it looks for a plan, so an early Stop would show none. This finds one with
 * no tables. The visitor's own problem may need its `prepare`, and so is left as it is.
 */
export function withQuickPlan({ puzzle, problem }: Search, result: AnyResult): AnyResult {
  if (puzzle !== (toyTiles as unknown) || result.stoppedBy !== "signal" || "actions" in result) return result;
  const options = { strategy: beam({ width: WIDTH }), nodeLimit: NODE_LIMIT };
  const quick = solve({ ...problem, prepare: undefined }, options);
  const { strategy, stoppedBy, stats } = result;
  return quick.status === "feasible"
    ? { ...quick, foundBy: quick.strategy, strategy, stoppedBy, stats }
    : result;
}
