/** A plan as a linked list, last action first. Plans that start alike share their links. */
export interface Trail<Action> {
  readonly action: Action;
  /** The action's place in its state's list. */
  readonly index: number;
  readonly before: Trail<Action> | undefined;
}

export function unwind<Action>(trail: Trail<Action> | undefined): Trail<Action>[] {
  const links: Trail<Action>[] = [];
  for (let link = trail; link; link = link.before) links.push(link);
  return links.reverse();
}

export function actionsOf<Action>(trail: Trail<Action> | undefined): Action[] {
  return unwind(trail).map(({ action }) => action);
}
