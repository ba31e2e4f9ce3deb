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
  visits = 0;
  /** The mean of its playouts. Once it is solved, its exact value. */
  mean = 0;
  isSolved = false;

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

  solve(future: number): void {
    this.mean = this.step + future;
    this.isSolved = true;
  }

  /** Solves it if all its children are solved. Its whole subtree is then finite, so any best move makes progress. */
  solveFromChildren(): void {
    const { children, probabilities, side } = this;
    if (children === undefined || !children.every(({ isSolved }) => isSolved)) return;
    if (probabilities)
      this.solve(children.reduce((sum, { mean }, index) => sum + probabilities[index] * mean, 0));
    else this.solve(side * children.reduce((best, { mean }) => Math.max(best, side * mean), -Infinity));
  }

  /** The child to play: the most visited of the unsolved, unless a solved one is no worse. None for chance. */
  choice(): TreeNode<State, Action> | undefined {
    const { side } = this;
    let visited: TreeNode<State, Action> | undefined;
    let solved: TreeNode<State, Action> | undefined;
    for (const child of this.turn === "chance" ? [] : (this.children ?? [])) {
      if (!child.isSolved) visited = visited === undefined || child.visits > visited.visits ? child : visited;
      else if (solved === undefined || side * child.mean > side * solved.mean) solved = child;
    }
    if (solved === undefined || visited === undefined) return solved ?? visited;
    return side * solved.mean >= side * visited.mean ? solved : visited;
  }
}
