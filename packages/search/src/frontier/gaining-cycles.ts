import type { Space } from "../strategy.ts";
import { ABSENT, type Child, type StateRegistry } from "../toolkit.ts";

/** Finds cycles that lower the cost: a path that holds one key twice, and is cheaper the second time. */
export class GainingCycles<State, Action> {
  private readonly nodes: StateRegistry<State, Action>;
  private readonly isPossible: boolean;
  private hasNegativeStep = false;
  /** A look walks a whole path, so it waits until the nodes made since the last one have paid for it. */
  private credit = 0;

  constructor(space: Space<State, Action>, nodes: StateRegistry<State, Action>) {
    this.nodes = nodes;
    this.isPossible = space.has.key && space.maxDepth === Infinity;
  }

  /** Call it with each new node. Now and then it looks, and returns a node on such a cycle on the way there. */
  findAbove(node: number, child: Child<State>): number | undefined {
    if (child.step < 0) this.hasNegativeStep = this.isPossible;
    if (!this.hasNegativeStep) return undefined;
    // Each node makes the path one longer at most, so two for each catches up with it.
    this.credit += 2;
    if (this.credit < child.depth || this.nodes.rivalOf(node) === ABSENT) return undefined;
    this.credit = 0;
    const { nodes } = this;
    const laterNodes = new Map<number, number>();
    for (let above = node; above !== ABSENT; above = nodes.tree.parentOf(above)) {
      const later = laterNodes.get(nodes.keyOf(above));
      if (later !== undefined && nodes.cost(above) - nodes.cost(later) > nodes.rounding(later)) return above;
      laterNodes.set(nodes.keyOf(above), above);
    }
    return undefined;
  }
}
