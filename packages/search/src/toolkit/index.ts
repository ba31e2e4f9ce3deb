/**
 * What the built-in strategies are made of.
 * @module
 */
export { Frame } from "../depth-first/frame.ts";
export { PathIndex } from "../depth-first/path-index.ts";
export { Stack, type Way } from "../depth-first/stack.ts";
export { type Child, Expansion, type ExpansionOptions } from "../frontier/expansion.ts";
export { badOption, badResult, describe } from "../messages.ts";
export { finish, finishAsync } from "../run/finish.ts";
export { isOutOfMemory } from "../run/halt.ts";
export { listOf } from "../run/list-of.ts";
export { rawKeyOf } from "../run/raw-key.ts";
export { type SubSearchOptions, type SubSearchResult, subSearch } from "../run/sub-search.ts";
export { type Meter, type Metered, underLimits } from "../run/under-limits.ts";
export { Column } from "./column.ts";
export { Dice } from "./dice.ts";
export { EvictingCache } from "./evicting-cache.ts";
export { HeldStates } from "./held-states.ts";
export { KeyCheck } from "./key-check.ts";
export { ABSENT, KeyTable } from "./key-table.ts";
export type { KeyWriter } from "./key-writer.ts";
export { MemoryAccount } from "./memory-account.ts";
export { type Misspellings, warnOfMisspellings } from "./misspelling.ts";
export { PackedKey } from "./packed-key.ts";
export { type PlayedPlan, playPlan } from "./play-plan.ts";
export { PriorityQueue } from "./priority-queue.ts";
export { canBeat, justAbove, type PathCost, roundingOf } from "./rounding.ts";
export { indexOfAction } from "./same-content.ts";
export { SearchTree } from "./search-tree.ts";
export { spaceWith } from "./space-with.ts";
export { type Arrival, StateRegistry } from "./state-registry.ts";
export { StateStore } from "./state-store.ts";
export { Successors } from "./successors.ts";
