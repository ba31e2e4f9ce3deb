import { aStar } from "../frontier/a-star.ts";
import type { Run, Space } from "../strategy.ts";
import { spaceWith, subSearch } from "../toolkit.ts";

const TRIAL_NODES = 4096;
/** Where more children than this are duplicates, apart from moves that undo the last, a table pays. */
const MOST_DUPLICATES = 0.15;
/** A trial that goes deeper than this has followed corridors, and says nothing of the open space beyond. */
const DEEPEST = 100;

/**
 * Tries A* for a while on a problem with `undoes`. It gives a proof, or else says whether the space grows like a
 * tree, where IDA* is several times as fast.
 */
export function* tryAStar(
  space: Space<unknown, unknown>,
  run: Run<unknown, unknown>,
): Generator<undefined, "proven" | "tree" | "graph", undefined> {
  let [made, distinct] = [0, 0];
  const counting = spaceWith(space, {
    apply(state, action, spare) {
      made++;
      return space.apply(state, action, spare);
    },
    // Only a state that is no duplicate is asked for its floor.
    floor(state, movesLeft) {
      distinct++;
      return space.floor(state, movesLeft);
    },
  });
  const { finished } = yield* subSearch(aStar(), counting, run, {
    nodeLimit: TRIAL_NODES,
    sharesProofs: true,
  });
  if (finished) return "proven";
  const isShallow = (run.turns?.maxDepth ?? Infinity) <= DEEPEST;
  return isShallow && distinct >= (1 - MOST_DUPLICATES) * (made - TRIAL_NODES) ? "tree" : "graph";
}
