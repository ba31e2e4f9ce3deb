import { noAverage } from "../errors.ts";
import type { Turn } from "../game.ts";

/** A position in a Monte Carlo search tree. Its numbers are for max, and include the step into it. */
export class TreeNode<State, Action> {
  readonly state: State;
  readonly action: Action;
  readonly step: number;
  readonly parent: TreeNode<State, Action> | undefined;
  readonly ply: number;
  /** The rest is known once it is expanded. Moves that chance never makes have no child. */
  children: TreeNode<State, Action>[] | undefined = undefined;
  probabilities: number[] | undefined = undefined;
  turn: Turn = "max";
  /** The best that the game's own bounds allow the mover. */
  limit = Infinity;
  visits = 0;
  /** The mean of its playouts, held between its bounds. */
  mean = 0;
  /** Bounds on its value, which finished games secure. */
  least = -Infinity;
  most = Infinity;
  /** Once they meet, its value without the step, since taking that off again would round it. */
  private solvedFuture = 0;
  /** No line that secures one has more moves. */
  height = 0;
  /** Its place among its parent's moves, and its priority among them. */
  index = 0;
  priority = Infinity;
  /** The weight of exploration by which its children were last put in order. */
  weight = 0;

  constructor(state: State, action: Action, step: number, parent: TreeNode<State, Action> | undefined) {
    this.state = state;
    this.action = action;
    this.step = step;
    this.parent = parent;
    this.ply = parent === undefined ? 0 : parent.ply + 1;
  }

  /** 1 where max moves, and -1 where min does. */
  get side(): number {
    return this.turn === "max" ? 1 : -1;
  }

  get isSolved(): boolean {
    return this.least === this.most;
  }

  get future(): number {
    return this.isSolved ? this.solvedFuture : this.mean - this.step;
  }

  /** What it is sure to give a side, and what it may give at best. Both count upwards for that side. */
  secured(side: number): number {
    return side > 0 ? this.least : -this.most;
  }

  hoped(side: number): number {
    return side > 0 ? this.most : -this.least;
  }

  clamp(score: number): number {
    return Math.min(this.most, Math.max(this.least, score));
  }

  /** Takes in bounds on its future, and passes what they change up the tree. */
  tighten(least: number, most: number, height: number): void {
    let changed = this.narrow(least, most, height);
    for (let node: TreeNode<State, Action> = this; changed && node.parent; node = node.parent)
      changed = node.parent.learnFrom(node);
  }

  /** The child to play: the most visited of those that are still open, unless another secures as much. None for chance. */
  choice(isOpen: (child: TreeNode<State, Action>) => boolean): TreeNode<State, Action> | undefined {
    const { side } = this;
    let visited: TreeNode<State, Action> | undefined;
    let safest: TreeNode<State, Action> | undefined;
    for (const child of this.turn === "chance" ? [] : (this.children ?? [])) {
      if (isOpen(child) && (!visited || (child.visits - visited.visits || visited.index - child.index) > 0))
        visited = child;
      const gain =
        safest &&
        (child.secured(side) - safest.secured(side) ||
          side * (child.mean - safest.mean) ||
          safest.index - child.index);
      if (gain === undefined || gain > 0) safest = child;
    }
    return safest && visited && safest.secured(side) < side * visited.mean ? visited : safest;
  }

  private narrow(least: number, most: number, height: number): boolean {
    this.height = Math.max(this.height, height);
    const [low, high] = [Math.max(this.least, this.step + least), Math.min(this.most, this.step + most)];
    if (low === this.least && high === this.most) return false;
    this.solvedFuture = low === this.least ? most : least;
    [this.least, this.most] = [low, high];
    this.mean = this.isSolved ? low : this.clamp(this.mean);
    return true;
  }

  /** One child secures a bound for the mover. The other bound takes them all, or the game's own limit. */
  private learnFrom(child: TreeNode<State, Action>): boolean {
    const { side, probabilities, step } = this;
    const children = this.children as TreeNode<State, Action>[];
    const height = child.height + 1;
    if (probabilities) {
      const isKnown = children.every(({ isSolved }) => isSolved);
      const average = isKnown
        ? children.reduce((sum, { least }, at) => sum + probabilities[at] * least, 0)
        : 0;
      if (Number.isNaN(average)) throw noAverage();
      return this.narrow(isKnown ? average : -Infinity, isKnown ? average : Infinity, height);
    }
    const secured = child.secured(side);
    let hoped = secured >= side * this.limit ? secured : -Infinity;
    // The search ends at a child that still allows what this node does, which spares a wide node the rest.
    for (let at = 0; at < children.length && secured < side * this.limit; at++) {
      hoped = Math.max(hoped, children[at].hoped(side));
      if (side * step + hoped >= this.hoped(side)) break;
    }
    return side > 0 ? this.narrow(secured, hoped, height) : this.narrow(-hoped, -secured, height);
  }
}
