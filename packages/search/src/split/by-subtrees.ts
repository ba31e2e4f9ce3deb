import type { Findings, IndexedPlan, Piece, Walker } from "../division.ts";
import type { Division, Run, Space, Strategy } from "../strategy.ts";
import {
  canBeat,
  endingOf,
  Frame,
  playPlan,
  Stack,
  type SubSearchResult,
  spaceWith,
  subSearch,
} from "../toolkit.ts";
import { unrepeatable } from "./indexed-plans.ts";

/** The top of the tree is walked until it has branched into about this many subtrees, or is this deep. */
const SUBTREES = 64;
const DEEPEST = 32;

class SubtreeWalker<State, Action> implements Walker {
  private readonly strategy: Strategy<State, Action>;
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly stack: Stack<State, Action>;
  private subtree: Generator<undefined, void, undefined> | undefined = undefined;
  private isAskedForRest = false;
  private best: IndexedPlan | undefined = undefined;
  private passedOver = Infinity;

  constructor(strategy: Strategy<State, Action>, space: Space<State, Action>, run: Run<State, Action>) {
    this.strategy = strategy;
    this.space = space;
    this.run = run;
    this.stack = new Stack(space, run, Frame<State, Action>);
  }

  begin(piece: Piece): void {
    this.subtree?.return();
    this.subtree = undefined;
    this.isAskedForRest = false;
    this.best = undefined;
    this.passedOver = Infinity;
    if (this.stack.begin(piece)) this.visit(this.stack.root);
  }

  advance(): boolean {
    const { stack } = this;
    for (let node = stack.top; node !== undefined; node = stack.top) {
      if (this.subtree !== undefined) {
        if (!this.subtree.next().done) return false;
        this.subtree = undefined;
      }
      if (this.isAskedForRest || this.run.due()) return false;
      if (node.next >= node.end) stack.pop(node);
      else this.visit(stack.descend(node));
    }
    return true;
  }

  rest(): Piece | undefined {
    this.isAskedForRest = this.subtree !== undefined;
    return this.subtree === undefined ? this.stack.rest() : undefined;
  }

  findings(): Findings {
    return { best: this.best, passedOver: this.passedOver };
  }

  private visit(node: Frame<State, Action>): void {
    const { space, stack } = this;
    if (node.step === Infinity) return;
    const isGoal = space.isGoal(node.state);
    if (endingOf(space, node.state, isGoal) < Infinity) this.offer(node, []);
    if (isGoal || node.movesLeft === 0) return;
    if (!canBeat(node, space.floor(node.state, node.movesLeft), this.run.cutoff))
      return void this.run.countPruned("bound");
    const branching = stack.path().reduce((product, { actions }) => product * actions.length, 1);
    if (branching < SUBTREES && node.depth < DEEPEST) stack.push(node);
    else this.subtree = this.search(node);
  }

  private *search(node: Frame<State, Action>): Generator<undefined, void, undefined> {
    this.stack.keep(node);
    const below = spaceWith(this.space, { initial: node.state, maxDepth: node.movesLeft });
    const { cutoff } = this.run;
    const { finished, bound }: SubSearchResult = yield* subSearch(this.strategy, below, this.run, {
      cutoff: cutoff - node.cost,
      onPlan: (_cost, _state, actions) => this.offer(node, actions),
    });
    if (!finished) this.passedOver = Math.min(this.passedOver, node.cost + bound);
  }

  /** Offers a plan that goes on from a node. Its cost is summed again from the start, as any plan's is. */
  private offer(node: Frame<State, Action>, onward: readonly Action[]): void {
    const prefix = this.stack.trailTo(node);
    const { cost, rounding, path, actions, states, isLegal, isComplete } = playPlan(this.space, [
      ...prefix.actions(),
      ...onward,
    ]);
    if (!isLegal) throw unrepeatable();
    if (!isComplete || !canBeat({ cost, rounding }, 0, this.run.cutoff)) return;
    this.best = { cost, rounding, path };
    this.run.offer(cost, states[actions.length], actions);
  }
}

/**
 * Divides any strategy: `divide(space) { return bySubtrees(this, space); }`. The top of the tree is cut into
 * subtrees, and the strategy searches each whole, as a problem of its own. A proven score is that of one thread.
 * So is the plan, if the strategy finds the first best plan in action order.
 */
export function bySubtrees<State, Action>(
  strategy: Strategy<State, Action>,
  space: Space<State, Action>,
): Division<State, Action> {
  return { walker: (run) => new SubtreeWalker(strategy, space, run) };
}
