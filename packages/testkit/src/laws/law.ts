import type { Futures } from "../futures.ts";

/** A promise about futures. */
export interface Law {
  /** What it has been able to compare, each once. */
  readonly compared: ReadonlySet<number>;
  check(futures: Futures): void;
}

export function withMovesLeft(movesLeft: number): string {
  return movesLeft === Infinity ? "" : `with ${movesLeft} ${movesLeft === 1 ? "move" : "moves"} left, `;
}

export function describeFuture(score: number): string {
  return Number.isFinite(score) ? String(score) : `${score} (no plan)`;
}

/** The groups of two or more nodes with the same label, each with its shallowest node first. */
export function groupsOf<Node extends { readonly depth: number }>(
  nodes: readonly Node[],
  labelOf: (node: Node) => string | undefined,
): Node[][] {
  const groups = new Map<string | undefined, Node[]>();
  for (const node of nodes.toSorted((a, b) => a.depth - b.depth)) {
    const label = labelOf(node);
    if (!groups.get(label)?.push(node)) groups.set(label, [node]);
  }
  groups.delete(undefined);
  return [...groups.values()].filter(({ length }) => length > 1);
}
