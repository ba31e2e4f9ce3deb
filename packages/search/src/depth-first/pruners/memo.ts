import type { Pruner, Pruning, SearchNode } from "../../pruner.ts";
import type { Run, Space } from "../../strategy.ts";
import { EvictingCache, PackedKey, rawKeyOf } from "../../toolkit.ts";

// A row says FLOOR ≤ future ≤ CEILING, so it is exact where they meet.
const FLOOR = 0;
const CEILING = 1;
const KEY_BYTES = 240;

/** A transposition table. */
class Memo<State> implements Pruning<State> {
  readonly holdsStates = false;
  readonly skipsCycles = true;
  private readonly run: Run<State, unknown>;
  private readonly readKey: (state: State) => unknown;
  /** With a `maxDepth`, the moves left are part of the key. */
  private readonly tagsDepth: boolean;
  private readonly table: EvictingCache;
  /** The keys along the path, kept for `learn`. */
  private readonly keys: PackedKey[] = [];
  private lastCeiling = Infinity;

  constructor(space: Space<State, unknown>, run: Run<State, unknown>) {
    this.run = run;
    this.readKey = rawKeyOf(space);
    this.tagsDepth = space.maxDepth < Infinity;
    this.table = new EvictingCache(2, run.memory);
  }

  floor({ state, depth }: SearchNode<State>): number {
    this.lastCeiling = Infinity;
    const key = this.keyAt(depth).set(this.readKey(state), this.tagsDepth ? depth : undefined);
    if (!this.table.load(key)) return -Infinity;
    this.run.countHit?.();
    this.lastCeiling = this.table.row[CEILING];
    return this.table.row[FLOOR];
  }

  ceiling(): number {
    return this.lastCeiling;
  }

  learn({ depth }: SearchNode<State>, floor: number, ceiling = Infinity): void {
    this.table.row[FLOOR] = floor;
    this.table.row[CEILING] = ceiling;
    this.table.store(this.keys[depth]);
  }

  private keyAt(depth: number): PackedKey {
    while (this.keys.length <= depth) {
      this.run.memory.reserve(KEY_BYTES);
      this.keys.push(new PackedKey().inFamily(this.keys[0]));
    }
    return this.keys[depth];
  }
}

/**
 * Remembers each state's future by its `key`, and skips cycles that gain nothing. On an acyclic problem it
 * costs about what dynamic programming does. Its table evicts when the memory cap is reached.
 */
export function memoPruner(): Pruner {
  return {
    name: "memo",
    missing: (space) => (space.has.key ? [] : ["key"]),
    start: (space, run) => new Memo(space, run),
  };
}

/** The memo, for a search that may leave it out at the depths where it costs more than it saves. */
export const OPTIONAL_MEMO: Pruner = /* @__PURE__ */ memoPruner();
