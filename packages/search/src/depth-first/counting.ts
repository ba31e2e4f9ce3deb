import type { Findings, Piece, Walker } from "../division.ts";
import { MisfitError } from "../errors.ts";
import type { Run, Space } from "../strategy.ts";
import { Frame, PackedKey, Stack } from "../toolkit.ts";
import { addTallies, CountTable, type Tally } from "./count-table.ts";

class CountFrame<State, Action> extends Frame<State, Action> {
  /** The plans found below it so far. */
  count: Tally = 0;
  /** Whether a move led back here. */
  isOnCycle = false;

  reset(): void {
    this.count = 0;
    this.isOnCycle = false;
  }
}

/**
 * Walks the plans that reach a goal, in action order. A move back onto the path counts nothing. That is
 * right unless the state it returns to leads to a goal, and then there is no right count.
 */
export class PlanCounter<State, Action> implements Walker {
  /** When listing, the plan that `advance` paused at. */
  found: Action[] | undefined = undefined;
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly isListing: boolean;
  private readonly stack: Stack<State, Action, CountFrame<State, Action>>;
  private readonly counts: CountTable;
  private finished: Tally = 0;
  private metCycles = false;

  /** When `isListing`, it pauses at each plan, and the table only saves it from dead ends. */
  constructor(space: Space<State, Action>, run: Run<State, Action>, isListing: boolean) {
    this.space = space;
    this.run = run;
    this.isListing = isListing;
    this.stack = new Stack(space, run, CountFrame<State, Action>);
    this.stack.root.key = new PackedKey().inFamily();
    this.counts = new CountTable(run.memory);
  }

  /** The plans found in the piece so far. */
  total(): bigint {
    return BigInt(this.stack.path().reduce((sum, { count }) => addTallies(sum, count), this.finished));
  }

  begin(piece: Piece): void {
    this.finished = 0;
    if (this.stack.begin(piece, (frame) => frame.reset())) this.visit(this.stack.root);
  }

  advance(): boolean {
    const { stack, run } = this;
    for (let node = stack.top; node !== undefined; node = stack.top) {
      if (this.found !== undefined || run.due()) return false;
      if (node.next >= node.end) this.close(node);
      else {
        const child = stack.descend(node);
        if (child.step < Infinity) this.visit(child);
      }
    }
    return true;
  }

  rest(): Piece {
    return this.stack.rest();
  }

  /** Whether a cycle makes a count endless may depend on a goal in another piece. */
  findings(): Findings {
    return { count: this.total(), metCycles: this.metCycles };
  }

  private visit(node: CountFrame<State, Action>): void {
    const { space } = this;
    if (space.isGoal(node.state)) {
      if (space.endCost(node.state) === Infinity) return;
      if (this.isListing) this.found = this.stack.trailTo(node).actions();
      this.credit(node.parent, 1);
    } else if (node.movesLeft === 0) return;
    else if (space.floor(node.state, node.movesLeft) === Infinity) this.run.countPruned("bound");
    else if (!space.has.key || !(this.closesCycle(node) || this.isKnown(node))) {
      node.reset();
      this.stack.push(node);
    }
  }

  /** It leaves the node's key packed. With a `maxDepth` the depth is part of that, so no key comes twice. */
  private closesCycle(node: CountFrame<State, Action>): boolean {
    if (this.space.maxDepth < Infinity) {
      this.stack.packKey(node, node.depth);
      return false;
    }
    const earlier = this.stack.findRepeat(node);
    if (earlier === undefined) return false;
    earlier.isOnCycle = true;
    this.metCycles = true;
    this.run.countPruned("cycle");
    return true;
  }

  private isKnown(node: CountFrame<State, Action>): boolean {
    const count = this.counts.get(node.key as PackedKey);
    if (count === undefined) return false;
    this.run.countHit?.();
    this.run.countPruned("memo");
    this.credit(node.parent, count);
    return true;
  }

  private close(node: CountFrame<State, Action>): void {
    const { count } = node;
    if (node.isOnCycle && count !== 0) {
      throw new MisfitError(
        "the plans are endless, since a cycle leads on to a goal. A maxDepth makes them finite",
      );
    }
    if (this.space.has.key && !node.isShared && (count === 0 || !this.isListing))
      this.counts.set(node.key as PackedKey, count);
    this.stack.pop(node);
    if (count !== 0) this.credit(node.parent, count);
  }

  private credit(node: CountFrame<State, Action> | undefined, count: Tally): void {
    if (node === undefined) this.finished = count;
    else node.count = addTallies(node.count, count);
  }
}

export function demandGoals(caller: string, space: Space<unknown, unknown>): void {
  if (!space.has.isGoal) throw new MisfitError(`${caller} needs isGoal, to know which plans count`);
}
