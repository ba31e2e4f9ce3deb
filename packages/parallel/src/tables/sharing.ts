import type { Preparing, TableCache, TableRecipe, TableSharing } from "@grid/puzzle";
import type { TableMemory } from "./build-state.ts";
import { JointBuild } from "./joint-build.ts";
import type { TableSize } from "./table-store.ts";

/** How a thread reaches the store of tables. */
export interface StoreLink {
  open(size: TableSize): Preparing<TableMemory>;
  tidy(name: string): void;
  /** Called as this thread starts to build. */
  callForHelp?(): void;
}

/** The `sharing` of a thread's host. */
export function sharingThrough(store: StoreLink, threads: number): TableSharing {
  /** A thread that throws spoils the table. The others start afresh, and so finish it or meet the fault themselves. */
  function* obtain(
    recipe: Required<TableRecipe>,
    cache: TableCache | undefined,
    mayBegin: boolean,
  ): Preparing<Uint8Array | undefined> {
    const { name, bytes, scratchBytes } = recipe;
    for (;;) {
      const joint = new JointBuild(recipe, yield* store.open({ name, bytes, scratchBytes }), cache);
      const { state } = joint;
      yield* joint.load();
      if (!state.isWhole && !state.isSpoiled) {
        if (!mayBegin && !state.isBegun) return undefined;
        state.begin();
        store.callForHelp?.();
        yield* joint.build();
      }
      if (!state.isWhole) continue;
      store.tidy(name);
      return joint.table;
    }
  }
  return {
    threads,
    build: (recipe, cache) => obtain(recipe, cache, true) as Preparing<Uint8Array>,
    find: (recipe, cache) => obtain(recipe, cache, false),
  };
}
