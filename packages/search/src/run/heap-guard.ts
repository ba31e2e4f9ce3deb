const FIRST_INTERVAL = 128;
const LONGEST_INTERVAL = 4096;
/** V8 gives up when its collections gain little, which can be well short of the limit. */
const FULL = 0.75;
/** Readings are spaced so that about this many would fit into the room that is left. */
const READINGS_AHEAD = 32;

interface HeapUse {
  readonly used: number;
  readonly limit: number;
}

interface Runtime {
  readonly process?: {
    readonly versions?: { readonly v8?: string };
    getBuiltinModule?(name: "node:v8"): {
      getHeapStatistics(): { used_heap_size: number; heap_size_limit: number };
    };
  };
  readonly performance: {
    readonly memory?: { readonly usedJSHeapSize: number; readonly jsHeapSizeLimit: number };
  };
}

/** Node and Chrome report their heaps. Other runtimes do not. */
function readHeap(): HeapUse | undefined {
  const { process, performance } = globalThis as unknown as Runtime;
  const v8 = process?.getBuiltinModule?.("node:v8");
  if (!v8)
    return (
      performance.memory && {
        used: performance.memory.usedJSHeapSize,
        limit: performance.memory.jsHeapSizeLimit,
      }
    );
  const { used_heap_size: used, heap_size_limit: limit } = v8.getHeapStatistics();
  // The stated limit includes the young generation, where nothing can stay. V8 13 made that four times as large.
  const young = (Number.parseInt(process?.versions?.v8 ?? "0", 10) >= 13 ? 192 : 48) * 2 ** 20;
  return { used, limit: Math.max(limit - young, limit / 8) };
}

/** The sizes of states are only estimates, and the cap may be above the heap's own limit. This watches the heap itself. */
export class HeapGuard {
  private interval = FIRST_INTERVAL;
  private countdown = FIRST_INTERVAL;
  private lastUsed = Infinity;
  private leastUsed = Infinity;

  /** Ask whenever the search takes more memory. */
  isNearlyFull(): boolean {
    return --this.countdown <= 0 && this.read();
  }

  private read(): boolean {
    const { used, limit } = readHeap() ?? { used: 0, limit: Infinity };
    const isQuick = READINGS_AHEAD * (used - this.lastUsed) > limit - used;
    this.interval = isQuick
      ? Math.ceil(this.interval / 4)
      : Math.min(this.interval + FIRST_INTERVAL, LONGEST_INTERVAL);
    this.countdown = this.interval;
    this.lastUsed = used;
    this.leastUsed = Math.min(this.leastUsed, used);
    // What an earlier search left may be garbage. V8 collects it before half of the remaining room is gone.
    const isFull = used > Math.max(FULL * limit, (this.leastUsed + limit) / 2);
    if (isFull) this.leastUsed = used;
    return isFull;
  }
}
