/** An explored state, with the shortest known way to it. */
export interface Way<Action> {
  depth: number;
  via: { readonly from: Way<Action>; readonly action: Action } | undefined;
  readonly edges: readonly ({ readonly action: Action; readonly to: Way<Action> } | undefined)[] | undefined;
}

export function actionsTo<Action>(node: Way<Action>): Action[] {
  const actions: Action[] = [];
  for (let via = node.via; via; via = via.from.via) actions.push(via.action);
  return actions.reverse();
}

/** Sampling meets states in any order, so their shortest ways are worked out afterwards. */
export function shortenWays<Action>(root: Way<Action>): void {
  const queue = new Set([root]);
  for (const from of queue) {
    for (const edge of from.edges ?? []) {
      if (!edge || queue.has(edge.to)) continue;
      edge.to.depth = from.depth + 1;
      edge.to.via = { from, action: edge.action };
      queue.add(edge.to);
    }
  }
}
