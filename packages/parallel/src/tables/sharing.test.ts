import { type Preparing, type Random, seededRandom, sharedTable, type TableRecipe } from "@grid/puzzle";
import { expect, test } from "vitest";
import { recipeFor } from "../../../sliding-tiles/src/tables.ts";
import { sharingThrough } from "./sharing.ts";
import { TableStore } from "./table-store.ts";

/** A host whose "threads" are generators, so that a seed can choose how they interleave. */
function hostOn(store: TableStore, cache?) {
  const link = {
    *open(size) {
      yield;
      return store.open(size);
    },
    tidy: (name) => store.tidy(name),
  };
  return { cache, sharing: sharingThrough(link, 1) };
}

function finish<Value>(work: Preparing<Value>): Value {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Threads come late, run in bursts, and are stopped by limits. Returns what the three that finish have. */
function interleave(random: Random, start: () => Preparing<Uint8Array>): Uint8Array[] {
  const threads = [start(), start(), start()];
  const tables: Uint8Array[] = [];
  for (let stops = 3; threads.length > 0; ) {
    const at = random.integer(0, threads.length - 1);
    for (let steps = random.integer(1, 9); steps > 0; steps--) {
      const step = threads[at].next();
      if (!step.done) continue;
      tables.push(step.value);
      threads.splice(at, 1);
      break;
    }
    if (threads[at] && random.fraction() < 0.1 && stops-- > 0) {
      threads[at].return(new Uint8Array());
      threads[at] = start();
    }
  }
  return tables;
}

function counting(name: string, done: number[] = []): TableRecipe {
  return {
    name,
    bytes: 8,
    isCached: true,
    *stages(table) {
      yield {
        parts: 8,
        work(part) {
          done.push(part);
          new Uint8Array(table)[part] += part;
        },
      };
    },
  };
}

const COUNTED = Uint8Array.of(0, 1, 2, 3, 4, 5, 6, 7);

test.each(Array.from({ length: 12 }, (_, seed) => seed))(
  "a table built jointly is byte for byte the one built alone, seed %i",
  (seed) => {
    const random = seededRandom(seed);
    const [size, tiles] = random.pick([
      [3, 4],
      [3, 6],
      [4, 3],
      [4, 4],
      [5, 3],
    ]);
    const recipe = recipeFor(size, random.shuffle([...Array(size * size).keys()]).slice(0, tiles));
    const alone = finish(sharedTable(recipe));
    const host = hostOn(new TableStore(3));
    const tables = interleave(random, () => sharedTable(recipe, host));
    expect(tables.map((table) => Buffer.compare(table, alone))).toEqual([0, 0, 0]);
    expect(new Set(tables.map(({ buffer }) => buffer)).size).toBe(1);
  },
);

test("each part is done once, and the table is saved once and then read once", () => {
  const [done, calls, saved] = [[], [], new Map()];
  const cache = {
    load: (name) => calls.push("load") && saved.get(name),
    save: (name, bytes) => calls.push("save") && saved.set(name, bytes.slice()),
  };
  for (const seed of [1, 2]) {
    const host = hostOn(new TableStore(3), cache);
    const tables = interleave(seededRandom(seed), () => sharedTable(counting("a", done), host));
    expect(tables).toEqual([COUNTED, COUNTED, COUNTED]);
  }
  expect(done).toEqual([...COUNTED]);
  expect(calls).toEqual(["load", "save", "load"]);
});

test("after a thread's death, a build starts again from zeros", () => {
  const [store, done] = [new TableStore(2), []];
  const work = sharedTable(counting("a", done), hostOn(store));
  while (done.length < 3) work.next();
  store.spoilUnfinished();
  expect(finish(work)).toEqual(COUNTED);
  expect(done).toEqual([0, 1, 2, ...COUNTED]);
});

test("past its capacity, the store forgets the table that was asked for longest ago", () => {
  const store = new TableStore(2);
  store.capacity = 1;
  const open = (name) => store.open({ name, bytes: 8, scratchBytes: 0 });
  const [a, b] = ["a", "b", "a", "c"].map(open);
  expect([open("a") === a, open("b") === b]).toEqual([true, false]);
});

test("two lengths under one name are refused", () => {
  const host = hostOn(new TableStore(2));
  finish(sharedTable(counting("a"), host));
  expect(() => finish(sharedTable({ ...counting("a"), bytes: 9 }, host))).toThrow("a has both 8 and 9 bytes");
});
