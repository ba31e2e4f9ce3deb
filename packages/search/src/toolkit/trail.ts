/** A plan as a linked list, last action first. Plans that start alike share their links. */
export interface Trail<Action> {
  /** The last action. */
  readonly action: Action;
  /** Its place in its state's list. */
  readonly index: number;
  /** The plan before it. */
  readonly before: Trail<Action> | undefined;
}

function unwind<Action>(trail: Trail<Action> | undefined): Trail<Action>[] {
  const links: Trail<Action>[] = [];
  for (let link = trail; link; link = link.before) links.push(link);
  return links.reverse();
}

export function actionsOf<Action>(trail: Trail<Action> | undefined): Action[] {
  return unwind(trail).map(({ action }) => action);
}

export function indexesOf(trail: Trail<unknown> | undefined): number[] {
  return unwind(trail).map(({ index }) => index);
}
