/** A plan as a linked list, last action first. Plans that start alike share their links. */
export interface LinkedPlan<Action> {
  /** The last action. */
  readonly action: Action;
  /** Its place in its state's list. */
  readonly index: number;
  /** The plan before it. */
  readonly before: LinkedPlan<Action> | undefined;
}

function unwind<Action>(plan: LinkedPlan<Action> | undefined): LinkedPlan<Action>[] {
  const links: LinkedPlan<Action>[] = [];
  for (let link = plan; link; link = link.before) links.push(link);
  return links.reverse();
}

export function actionsOf<Action>(plan: LinkedPlan<Action> | undefined): Action[] {
  return unwind(plan).map(({ action }) => action);
}

export function indexesOf(plan: LinkedPlan<unknown> | undefined): number[] {
  return unwind(plan).map(({ index }) => index);
}
