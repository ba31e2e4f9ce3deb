// A node keeps its children as a binary heap, so that selection takes no longer than the logarithm of their number.

interface Ranked {
  readonly priority: number;
  /** Of equal priorities, the lower index comes first. */
  readonly index: number;
}

function comesFirst(a: Ranked, b: Ranked): boolean {
  return a.priority > b.priority || (a.priority === b.priority && a.index < b.index);
}

/** Moves an item down to its place, after its priority has fallen. */
export function siftDown<Item extends Ranked>(heap: Item[], from: number): void {
  const item = heap[from];
  let at = from;
  for (let below = 2 * at + 1; below < heap.length; below = 2 * at + 1) {
    if (below + 1 < heap.length && comesFirst(heap[below + 1], heap[below])) below++;
    if (!comesFirst(heap[below], item)) break;
    heap[at] = heap[below];
    at = below;
  }
  heap[at] = item;
}

export function heapify<Item extends Ranked>(heap: Item[]): void {
  for (let at = (heap.length >> 1) - 1; at >= 0; at--) siftDown(heap, at);
}
