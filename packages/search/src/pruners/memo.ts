import { type Driver, driverOf } from "../engine/driver.ts";
import { type Frame, OTHER_PIECE, type PathPruning } from "../loops/frame.ts";
import type { Pruner } from "../pruner.ts";
import type { Space } from "../strategy.ts";
import { EvictingTable } from "../tables/evicting-table.ts";
import { KeyStack } from "../tables/key-stack.ts";
import { ABSENT } from "../tables/key-table.ts";
import { KeyWords, UNTAGGED } from "../tables/key-words.ts";
import { Payoff } from "./payoff.ts";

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
  private readonly table: EvictingTable;
  private readonly path: KeyStack;
  private readonly frames: Frame<State, unknown>[] = [];
  private readonly key = new KeyWords();
  /** Marks from before this order belong to an earlier piece, which may never have finished. */
  private firstOrder = 0;
  /** Every marked search before this order lies within a finished subtree that leans on nothing. */
  private firstUnsettled = Infinity;

  private readonly payoff: Payoff | undefined;

  constructor(space: Space<State, unknown>, run: Driver<State, unknown>, isThrifty: boolean) {
    this.space = space;
    this.run = run;
    this.mayCycle = space.maxDepth === Infinity;
    this.table = new EvictingTable(this.mayCycle ? 4 : 2, run.memory);
    this.path = new KeyStack(run.memory);
    this.payoff = isThrifty && !this.mayCycle ? new Payoff() : undefined;
  }

  floor(node: Frame<State, unknown>): number {
    this.path.truncate(node.depth);
    if (this.payoff?.skips(node.depth)) return -Infinity;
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
    this.payoff?.countHit(node.depth);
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
    this.payoff?.open(node.depth, this.run.generated);
  }

  close(node: Frame<State, unknown>): void {
    if (this.payoff?.close(node.depth, this.run.generated)) return;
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
