import type { Run, Space } from "../strategy.ts";
import { canBeat, endingOf, roundingOf, type Stack } from "../toolkit.ts";
import type { SearchFrame } from "./search-frame.ts";

/** The nodes of one recursion. It bounds the recursion, and the work that a memo might have saved. */
const MOST_NODES = 1024;

/**
 * Branch and bound with no other rule, by recursion. States stay in local variables, which spares the collector:
 * it takes a fifth or more off the `natural` benchmarks. It stops short of anything else that a search does, such as
 * offering a plan or going deeper than ever, and leaves its path on the stack for the search to go on with.
 */
export class Recursion<State, Action> {
  /** The frame that a recursion began at, while it waits to go on after a yield. */
  paused: SearchFrame<State, Action> | undefined = undefined;
  /** The search's count of nodes, with those of the recursion. */
  visits = 0;
  private isDue = false;
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly stack: Stack<State, Action, SearchFrame<State, Action>>;
  private readonly rule: string | undefined;
  private cutoff = Infinity;
  private lastVisit = 0;

  /** `rule` is the name of the search's bound, which must be its first rule, if it has one. */
  constructor(
    space: Space<State, Action>,
    run: Run<State, Action>,
    stack: Stack<State, Action, SearchFrame<State, Action>>,
    rule: string | undefined,
  ) {
    this.space = space;
    this.run = run;
    this.stack = stack;
    this.rule = rule;
  }

  /** Takes the actions of the frame just pushed, as far as it can. */
  begin(top: SearchFrame<State, Action>, cutoff: number, visits: number): void {
    this.visits = visits;
    this.lastVisit = visits + MOST_NODES;
    this.stack.forgetAfter(top);
    this.resume(top, cutoff);
  }

  /** Goes on from the top of the stack just as if it had not paused, so that the clock changes no count. */
  resume(first: SearchFrame<State, Action>, cutoff: number): void {
    this.cutoff = cutoff;
    this.isDue = false;
    let node = this.stack.top as SearchFrame<State, Action>;
    while (this.expand(node, node.state, node.actions, node.next)) {
      node.next = node.end;
      if (node === first) break;
      const parent = node.parent as SearchFrame<State, Action>;
      parent.absorb(node.step, Math.max(node.floor, node.lower), node.upper);
      this.stack.pop(node);
      node = parent;
    }
    this.paused = this.isDue ? first : undefined;
  }

  /** Returns whether it took every action. Only the numbers of `node` are up to date until it stops short. */
  private expand(
    node: SearchFrame<State, Action>,
    state: State,
    actions: readonly Action[],
    from: number,
  ): boolean {
    const { space, run, rule } = this;
    const { child } = node;
    // With a constant, passing it on allocates no number.
    const movesLeft = space.maxDepth === Infinity ? Infinity : node.movesLeft - 1;
    for (let index = from; index < actions.length; index++) {
      if (child === undefined || this.visits >= this.lastVisit) return this.stop(node, state, actions, index);
      this.isDue = run.due();
      if (this.isDue) return this.stop(node, state, actions, index);
      const next = node.make(space, state, actions[index]);
      const step = space.stepCost(state, actions[index], next);
      if (step === Infinity) {
        run.countGenerated(child.depth);
        continue;
      }
      child.cost = node.cost + step;
      child.rounding = node.rounding + roundingOf(step, child.cost);
      const isGoal = space.isGoal(next);
      const ending = endingOf(space, next, isGoal);
      const isLeaf = isGoal || movesLeft === 0;
      const floor = isLeaf || rule === undefined ? -Infinity : space.floor(next, movesLeft);
      const isCut = !canBeat(child, floor, this.cutoff);
      const isPlan = child.cost + ending <= this.cutoff && canBeat(child, ending, this.cutoff);
      if (isPlan || (!isLeaf && !isCut && child.child === undefined))
        return this.stop(node, state, actions, index);

      run.countGenerated(child.depth);
      const order = this.visits++;
      if (isLeaf) node.absorb(step, ending, ending);
      else if (isCut) {
        run.countPruned(rule as string);
        node.absorb(step, floor, ending);
      } else {
        child.reset(order, ending);
        child.step = step;
        child.floor = floor;
        child.floorRule = 0;
        child.skipsOptional = true;
        child.isShared = false;
        run.countExpanded();
        if (!this.expand(child, next, space.actions(next), 0))
          return this.leave(node, state, actions, index + 1);
        node.absorb(step, Math.max(floor, child.lower), child.upper);
      }
    }
    return true;
  }

  private stop(
    node: SearchFrame<State, Action>,
    state: State,
    actions: readonly Action[],
    next: number,
  ): false {
    this.stack.top = node;
    return this.leave(node, state, actions, next);
  }

  private leave(
    node: SearchFrame<State, Action>,
    state: State,
    actions: readonly Action[],
    next: number,
  ): false {
    node.state = state;
    node.list(actions);
    node.next = next;
    return false;
  }
}
