import type { Stats } from "@grid/search";

export const NO_WORK: Stats = {
  expanded: 0,
  generated: 0,
  pruned: 0,
  prunedBy: {},
  memoHits: 0,
  maxDepth: 0,
  peakBytes: 0,
  elapsedMs: 0,
};

/** Time is left as the first has it, since workers run side by side. */
export function addStats(total: Stats, more: Stats): Stats {
  const prunedBy = new Map(Object.entries(total.prunedBy));
  for (const [rule, count] of Object.entries(more.prunedBy))
    prunedBy.set(rule, (prunedBy.get(rule) ?? 0) + count);
  return {
    expanded: total.expanded + more.expanded,
    generated: total.generated + more.generated,
    pruned: total.pruned + more.pruned,
    prunedBy: Object.fromEntries(prunedBy),
    memoHits: total.memoHits + more.memoHits,
    maxDepth: Math.max(total.maxDepth, more.maxDepth),
    peakBytes: Math.max(total.peakBytes, more.peakBytes),
    elapsedMs: total.elapsedMs,
  };
}
