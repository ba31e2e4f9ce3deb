/**
 * What the built-in strategies are made of.
 * @module
 */

export { badOption, badResult, describe } from "./messages.ts";
export { type SubSearchOptions, type SubSearchResult, subSearch } from "./run/sub-search.ts";
export { type Meter, type Metered, underLimits } from "./run/under-limits.ts";
export { Column } from "./toolkit/column.ts";
export { Dice } from "./toolkit/dice.ts";
export { endingOf } from "./toolkit/ending.ts";
export { EvictingCache } from "./toolkit/evicting-cache.ts";
export { type Child, Expansion, type ExpansionOptions } from "./toolkit/expansion.ts";
export { finish, finishAsync } from "./toolkit/finish.ts";
export { Frame } from "./toolkit/frame.ts";
export { isOutOfMemory } from "./toolkit/halt.ts";
export { HeldStates } from "./toolkit/held-states.ts";
export { KeyCheck } from "./toolkit/key-check.ts";
export { ABSENT, KeyTable } from "./toolkit/key-table.ts";
export type { KeyWriter } from "./toolkit/key-writer.ts";
export { listOf } from "./toolkit/list-of.ts";
export { MemoryAccount } from "./toolkit/memory-account.ts";
export { type Misspellings, warnOfMisspellings } from "./toolkit/misspelling.ts";
export { PackedKey } from "./toolkit/packed-key.ts";
export { PathIndex } from "./toolkit/path-index.ts";
export { type PlayedPlan, playPlan } from "./toolkit/play-plan.ts";
export { PriorityQueue } from "./toolkit/priority-queue.ts";
export { rawKeyOf } from "./toolkit/raw-key.ts";
export { moveBack, reverseOf } from "./toolkit/reversal.ts";
export { canBeat, justAbove, marginOf, type PathCost, roundingOf } from "./toolkit/rounding.ts";
export { indexOfAction } from "./toolkit/same-content.ts";
export { SearchTree } from "./toolkit/search-tree.ts";
export { spaceWith } from "./toolkit/space-with.ts";
export { Stack, type Way } from "./toolkit/stack.ts";
export { type Arrival, StateRegistry } from "./toolkit/state-registry.ts";
export { StateStore } from "./toolkit/state-store.ts";
export { Successors } from "./toolkit/successors.ts";
export { type Contender, takeTurns } from "./toolkit/take-turns.ts";
