interface HeapUse {
  readonly used: number;
  readonly limit: number;
  /** The bytes of buffers, which lie outside the heap. */
  readonly buffers: number;
}

interface Runtime {
  readonly process?: {
    readonly versions?: { readonly v8?: string };
    getBuiltinModule?(name: "node:v8"): {
      getHeapStatistics(): { used_heap_size: number; heap_size_limit: number; external_memory: number };
    };
  };
  readonly performance: {
    readonly memory?: { readonly usedJSHeapSize: number; readonly jsHeapSizeLimit: number };
  };
}

/** Node and Chrome report their heaps. Other runtimes do not. */
export function readHeap(): HeapUse | undefined {
  const { process, performance } = globalThis as unknown as Runtime;
  const v8 = process?.getBuiltinModule?.("node:v8");
  if (!v8)
    return (
      performance.memory && {
        used: performance.memory.usedJSHeapSize,
        limit: performance.memory.jsHeapSizeLimit,
        buffers: 0,
      }
    );
  const { used_heap_size: used, heap_size_limit: limit, external_memory: buffers } = v8.getHeapStatistics();
  // The stated limit includes the young generation, where nothing can stay. V8 13 made that four times as large.
  const young = (Number.parseInt(process?.versions?.v8 ?? "0", 10) >= 13 ? 192 : 48) * 2 ** 20;
  return { used, limit: Math.max(limit - young, limit / 8), buffers };
}
