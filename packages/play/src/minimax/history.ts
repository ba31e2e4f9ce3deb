import type { Node } from "./node.ts";

/** A game whose moves seldom come again would otherwise fill it without end. */
const MOST_MOVES = 4096;

/** The history heuristic: a move that was best in one position is tried early in others. Objects have no history. */
export class History<Action> {
  private readonly ofMax = new Map<Action, number>();
  private readonly ofMin = new Map<Action, number>();

  /** Credits the best move of a node that has been searched, the more the deeper. */
  reward({ side, value, alpha, beta, actions, best, depth }: Node<unknown, Action>): void {
    const action = actions[best];
    if (typeof action === "object" || (side > 0 ? value <= alpha : value >= beta)) return;
    const merits = side > 0 ? this.ofMax : this.ofMin;
    if (merits.size === MOST_MOVES) merits.clear();
    merits.set(action, (merits.get(action) ?? 0) + depth * depth);
  }

  /** The indexes of a node's moves but `first`: those with a history by their merit, and then the rest as they are. */
  order({ side, actions, first }: Node<unknown, Action>): number[] | undefined {
    const known = side > 0 ? this.ofMax : this.ofMin;
    if (known.size === 0) return undefined;
    const order: number[] = [];
    const merits: number[] = [];
    for (let index = 0; index < actions.length; index++) {
      if (index === first) continue;
      const merit = known.get(actions[index]) ?? 0;
      let at = order.length;
      for (; at > 0 && merits[at - 1] < merit; at--) {
        order[at] = order[at - 1];
        merits[at] = merits[at - 1];
      }
      order[at] = index;
      merits[at] = merit;
    }
    return order;
  }
}
