import type { Stats } from "../result.ts";

/** Counts the work of a search. */
export class Statistics {
  expanded = 0;
  generated = 0;
  memoHits = 0;
  maxDepth = 0;
  /** A search has only a few rules, so a scan finds one sooner than a `Map` would. */
  private readonly rules: { readonly name: string; cuts: number }[] = [];

  countPruned(name: string): void {
    const { rules } = this;
    for (let rule = 0; rule < rules.length; rule++) {
      if (rules[rule].name !== name) continue;
      rules[rule].cuts++;
      return;
    }
    rules.push({ name, cuts: 1 });
  }

  cutsBy(rule: string): number {
    return this.rules.find(({ name }) => name === rule)?.cuts ?? 0;
  }

  summary(peakBytes: number, elapsedMs: number): Stats {
    const { expanded, generated, memoHits, maxDepth, rules } = this;
    const prunedBy: Record<string, number> = {};
    let pruned = 0;
    for (const { name, cuts } of rules) {
      prunedBy[name] = cuts;
      pruned += cuts;
    }
    return { expanded, generated, pruned, prunedBy, memoHits, maxDepth, peakBytes, elapsedMs };
  }
}

/** The statistics of a search that has not begun. */
export const NO_WORK: Stats = /* @__PURE__ */ new Statistics().summary(0, 0);

/** The work of two searches. The time is left as the first has it, since they may have run side by side. */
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
