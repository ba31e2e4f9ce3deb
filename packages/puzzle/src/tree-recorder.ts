import { type Problem, scorePlan, type TraceEvent } from "@grid/search";
import { nameAction } from "./host.ts";
import { isAlike } from "./is-alike.ts";
import type { Puzzle } from "./puzzle.ts";

/** A state in a drawn search tree. */
export interface TreeNode {
  /** The index of its parent, which comes before it; -1 for the root. */
  readonly parent: number;
  /** The name of the move from the parent. */
  readonly action: string;
  /** The score of stopping here. */
  readonly score: number;
  /** The rule that cut this branch, if one did. */
  readonly cut?: string;
  /** Whether the best plan passes through it. */
  readonly isOnPlan: boolean;
}

/** Gathers the events of `onTrace` into a tree for drawing. If a strategy starts over, so does the tree. */
export class TreeRecorder {
  /** Whether the search had more states than were kept. */
  isCutShort = false;
  private readonly mostNodes: number;
  private events: Omit<TraceEvent<unknown>, "id">[] = [];
  private readonly indexes = new Map<number, number>();

  constructor(mostNodes: number) {
    this.mostNodes = mostNodes;
  }

  /** Takes one event. */
  record(event: TraceEvent<unknown>): void {
    const { id, parent, action, cut } = event;
    if (parent === -1) {
      this.events = [];
      this.indexes.clear();
      this.isCutShort = false;
    }
    if (this.events.length >= this.mostNodes) this.isCutShort = true;
    else this.indexes.set(id, this.events.push({ parent: this.indexes.get(parent) ?? -1, action, cut }) - 1);
  }

  /** The tree, root first. The whole of `plan` is in it, even where it was not recorded. */
  tree(puzzle: Puzzle, problem: Problem<unknown, unknown>, plan?: readonly unknown[]): TreeNode[] {
    const nodes: (Omit<TreeNode, "isOnPlan"> & { isOnPlan: boolean })[] = [];
    const reached: { state: unknown; steps: number }[] = [];
    const add = ({ parent, action, cut }: Omit<TraceEvent<unknown>, "id">): number => {
      const from = reached[parent];
      const played = from
        ? scorePlan(problem, [action], { from: from.state, allowsUnlisted: true })
        : scorePlan(problem, []);
      const state = played.states.at(-1);
      const before = from?.steps ?? 0;
      const name = from ? nameAction(puzzle, action, from.state) : "";
      reached.push({ state, steps: before + (played.steps[0] ?? 0) });
      return (
        nodes.push({
          parent,
          action: name,
          score: before + played.score,
          cut,
          isOnPlan: false,
        }) - 1
      );
    };
    for (const event of this.events.length > 0 ? this.events : [{ parent: -1 }]) add(event);

    const recorded = [...this.events.keys()];
    // Actions may print alike, and a plan's need not be the very objects that were traced.
    const twinOf = (added: number, action: unknown): number | undefined => {
      const { parent, action: name, score } = nodes[added];
      const rivals = recorded.filter(
        (index) =>
          nodes[index].parent === parent && nodes[index].action === name && nodes[index].score === score,
      );
      const byAction = rivals.filter((index) => isAlike(this.events[index].action, action));
      const byState = rivals.filter((index) => isAlike(reached[index].state, reached[added].state));
      return byAction.find((index) => byState.includes(index)) ?? byAction.at(0) ?? byState.at(0);
    };
    let at = 0;
    nodes[at].isOnPlan = plan !== undefined;
    for (const action of plan ?? []) {
      const added = add({ parent: at, action });
      const twin = at < recorded.length ? twinOf(added, action) : undefined;
      if (twin !== undefined) nodes.length = reached.length = added;
      at = twin ?? added;
      nodes[at].isOnPlan = true;
    }
    return nodes;
  }
}
