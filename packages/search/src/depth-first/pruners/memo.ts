import type { Pruner } from "../../pruner.ts";
import { type Driver, driverOf } from "../../run/driver.ts";
import type { Space } from "../../strategy.ts";
import { EvictingCache } from "../../toolkit/evicting-cache.ts";
import { KeyStack } from "../../toolkit/key-stack.ts";
import { ABSENT } from "../../toolkit/key-table.ts";
import { PackedKey, UNTAGGED } from "../../toolkit/packed-key.ts";
import { type Frame, OTHER_PIECE, type PathPruning } from "../frame.ts";
import { HitRates } from "./hit-rates.ts";

// A row says FLOOR ≤ future ≤ CEILING, so it is exact where they meet. Where cycles are possible, it
// also marks the last search that proved nothing by itself: its cost so far, and its order.
const FLOOR = 0;
const CEILING = 1;
const SEARCHED_COST = 2;
const SEARCHED_ORDER = 3;

class Memo<State> implements PathPruning<State> {
  readonly holdsStates = false;
  private readonly space: Space<State, unknown>;
  private readonly run: Driver<State, unknown>;
  /** With a `maxDepth` the moves left are part of the key, so no key comes twice on a path. */
  private readonly mayCycle: boolean;
  private readonly table: EvictingCache;
  private readonly path: KeyStack;
  private readonly frames: Frame<State, unknown>[] = [];
  private readonly key = new PackedKey();
  /** Marks from before this order belong to an earlier piece, which may never have finished. */
  private firstOrder = 0;
  /** Every marked search before this order lies within a finished subtree that leans on nothing. */
  private firstUnsettled = Infinity;

  private readonly hitRates: HitRates | undefined;

  constructor(space: Space<State, unknown>, run: Driver<State, unknown>, isThrifty: boolean) {
    this.space = space;
    this.run = run;
    this.mayCycle = space.maxDepth === Infinity;
    this.table = new EvictingCache(this.mayCycle ? 4 : 2, run.memory);
    this.path = new KeyStack(run.memory);
    this.hitRates = isThrifty && !this.mayCycle ? new HitRates() : undefined;
  }

  floor(node: Frame<State, unknown>): number {
    this.path.truncate(node.depth);
    if (this.hitRates?.skips(node.depth)) return -Infinity;
    const key = this.key.set(this.space.key(node.state), this.mayCycle ? UNTAGGED : node.depth);
    if (node.depth === 0) {
      this.firstOrder = node.order;
      this.firstUnsettled = Infinity;
    }
    if (this.mayCycle) {
      const depth = this.path.find(key);
      if (depth !== ABSENT && node.cost >= this.frames[depth].cost)
        return this.skip(node, this.frames[depth].order);
    }
    if (!this.table.load(key)) return -Infinity;

    const { row } = this.table;
    const { cutoff } = this.run;
    let floor = row[FLOOR];
    this.run.memoHits++;
    this.hitRates?.countHit(node.depth);
    const wasSearched =
      this.mayCycle && node.cost >= row[SEARCHED_COST] && row[SEARCHED_ORDER] >= this.firstOrder;
    if (wasSearched && node.cost + floor < cutoff) {
      if (row[SEARCHED_ORDER] >= this.firstUnsettled) return this.skip(node, row[SEARCHED_ORDER]);
      // That search is complete, and did not beat the incumbent.
      floor = Math.max(floor, cutoff - row[SEARCHED_COST]);
    }
    node.ceiling = row[CEILING];
    return floor;
  }

  open(node: Frame<State, unknown>): void {
    this.path.push(this.key);
    this.frames[node.depth] = node;
    this.hitRates?.open(node.depth, this.run.generated);
  }

  close(node: Frame<State, unknown>): void {
    if (this.hitRates?.close(node.depth, this.run.generated)) return;
    const isProven = node.dependsOn >= node.order;
    if (node.dependsOn === OTHER_PIECE) return;
    const { row } = this.table;
    row[FLOOR] = isProven ? node.lower : node.floor;
    row[CEILING] = Math.min(node.upper, node.ceiling);
    if (this.mayCycle) {
      row[SEARCHED_COST] = isProven ? Infinity : node.cost;
      row[SEARCHED_ORDER] = node.order;
      if (!isProven) this.firstUnsettled = Math.min(this.firstUnsettled, node.order);
      else if (this.firstUnsettled >= node.order) this.firstUnsettled = Infinity;
    }
    this.path.read(node.depth, this.key);
    this.table.store(this.key);
  }

  /** Cuts a node because the search of another, with the same key and no worse a cost, covers it. */
  private skip(node: Frame<State, unknown>, order: number): number {
    node.dependsOn = order;
    return Infinity;
  }
}

/**
 * Remembers each state's future by its `key`, and skips cycles that gain nothing. On an acyclic problem it
 * costs about what dynamic programming does. Its table evicts when the memory cap is reached.
 */
export function memoPruner(): Pruner {
  return memo(false);
}

/** A thrifty memo leaves out the depths at which it costs more than it saves. */
export function memo(isThrifty: boolean): Pruner {
  return {
    name: "memo",
    missing: (space) => (space.has.key ? [] : ["key"]),
    start: (space, run) => new Memo(space, driverOf(run), isThrifty),
  };
}
