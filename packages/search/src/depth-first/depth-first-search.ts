import { type Piece, restOf, type Walker } from "../division.ts";
import { describe } from "../errors.ts";
import type { Pruner } from "../pruner.ts";
import type { Counter, Driver } from "../run/driver.ts";
import type { Space } from "../strategy.ts";
import { HeldStates } from "../toolkit/held-states.ts";
import { Frame, NOTHING, OTHER_PIECE, type PathPruning } from "./frame.ts";
import { actionsOf, type Trail } from "./trail.ts";

const FRAME_BYTES = 256;
const ROUNDING = 1e-9;

/** Whether `a` exceeds `b` by more than rounding could explain. */
function clearlyExceeds(a: number, b: number, scale: number): boolean {
  if (!(a > b)) return false;
  if (Number.isSafeInteger(a) && Number.isSafeInteger(b)) return true;
  return a - b > ROUNDING * (Math.abs(b) + Math.abs(scale));
}

/** The depth-first loop. Of the best plans it finds the first in action order, whatever the pruners. */
export class DepthFirst<State, Action> implements Walker {
  /** The last plan offered. */
  trail: Trail<Action> | undefined = undefined;
  private readonly space: Space<State, Action>;
  private readonly run: Driver<State, Action>;
  private readonly names: string[];
  private readonly prunings: PathPruning<State>[];
  private readonly cuts: Counter[];
  private readonly recycles: boolean;
  private readonly held: HeldStates<State>;
  private readonly frames: Frame<State, Action>[];
  private top = -1;
  private order = 0;
  /** Frames shallower than this have no action left to try. */
  private spine = 0;
  /** The piece whose path is still being retraced. */
  private resuming: Piece | undefined = undefined;

  constructor(
    space: Space<State, Action>,
    run: Driver<State, Action>,
    pruners: readonly Pruner<State, Action>[],
  ) {
    this.space = space;
    this.run = run;
    this.names = pruners.map(({ name }) => name);
    this.prunings = pruners.map((pruner) => pruner.start(space, run));
    this.cuts = pruners.map(({ name }) => run.counter(name));
    this.recycles = this.prunings.every(({ holdsStates }) => holdsStates === false);
    this.held = new HeldStates(run.memory, space.stateBytes, FRAME_BYTES);
    this.frames = [new Frame(space.initial, 0, space.maxDepth)];
  }

  begin(piece: Piece): void {
    this.top = -1;
    this.spine = 0;
    this.resuming = piece;
    this.visit(this.frames[0], undefined);
    while (this.resuming !== undefined && this.top >= 0) this.takeStep();
  }

  advance(): boolean {
    const { run } = this;
    while (this.top >= 0) {
      if (run.due()) return false;
      this.takeStep();
    }
    return true;
  }

  rest(): Piece {
    return restOf(this.frames.slice(0, this.top + 1));
  }

  /** A cost that no plan in the rest of the piece can go below. */
  floor(): number {
    const { frames, top } = this;
    if (top < 0) return -Infinity;
    this.spine = Math.min(this.spine, top);
    while (this.spine < top && frames[this.spine].next >= frames[this.spine].end) this.spine++;
    return frames[this.spine].cost + frames[this.spine].floor;
  }

  private takeStep(): void {
    const { space, run } = this;
    const parent = this.frames[this.top];
    if (parent.next >= parent.end) {
      this.close(parent);
    } else if (parent.cost + parent.floor >= run.cutoff || parent.upper <= parent.floor) {
      this.abandon(parent);
    } else {
      const action = parent.actions[parent.next++];
      const depth = parent.depth + 1;
      const state = space.apply(parent.state, action, this.frames[depth]?.spare);
      const child = this.frames[depth] ?? this.addFrame(state, parent);
      if (this.recycles && state !== parent.state) child.spare = state === space.initial ? undefined : state;
      run.countGenerated(depth);
      child.state = state;
      child.step = space.stepCost(parent.state, action, state);
      child.cost = parent.cost + child.step;
      if (child.step === Infinity) this.resuming = undefined;
      else this.visit(child, parent);
    }
  }

  private visit(node: Frame<State, Action>, parent: Frame<State, Action> | undefined): void {
    const { space, run } = this;
    node.order = this.order++;
    node.trail = undefined;
    node.dependsOn = NOTHING;
    node.floor = -Infinity;
    node.ceiling = Infinity;

    const isGoal = space.isGoal(node.state);
    const ending = isGoal || !space.has.isGoal ? space.endCost(node.state) : Infinity;
    node.lower = ending;
    node.upper = ending;
    if (node.cost + ending < run.cutoff) this.offer(node, node.cost + ending);

    const isLeaf = isGoal || node.movesLeft === 0;
    const isCut = !isLeaf && this.prune(node, parent);
    if (run.trace !== undefined)
      this.trace(node.order, parent, isCut ? this.names[node.floorRule] : undefined);
    if (isLeaf || isCut) this.report(node, parent);
    else this.open(node);
  }

  private prune(node: Frame<State, Action>, parent: Frame<State, Action> | undefined): boolean {
    const { prunings } = this;
    for (let rule = 0; rule < prunings.length; rule++) {
      const floor = prunings[rule].floor(node);
      if (floor <= node.floor) continue;
      if (!(floor > node.floor)) {
        throw new TypeError(
          `the pruner "${this.names[rule]}" must return a number, but returned ${describe(floor)}`,
        );
      }
      node.floor = floor;
      node.floorRule = rule;
      // The second test steers a repeated search straight to the future that the memo promised.
      const isOutdone = parent !== undefined && clearlyExceeds(node.step + floor, parent.ceiling, node.step);
      if (node.cost + floor >= this.run.cutoff || isOutdone) {
        this.cuts[rule].count++;
        node.lower = floor;
        node.upper = Math.min(node.upper, node.ceiling);
        return true;
      }
    }
    return false;
  }

  private open(node: Frame<State, Action>): void {
    const { resuming, prunings } = this;
    const isShared = resuming !== undefined && node.depth < resuming.path.length;
    for (let rule = 0; rule < prunings.length; rule++) prunings[rule].open?.(node);
    if (node.depth === 0 && !isShared) this.run.prove(node.floor);
    if (!isShared) this.run.countExpanded();
    node.actions = this.space.actions(node.state);
    node.next = isShared ? resuming.path[node.depth] : 0;
    node.end = isShared ? resuming.ends[node.depth] : node.actions.length;
    if (isShared) node.dependsOn = OTHER_PIECE;
    else this.resuming = undefined;
    this.top = node.depth;
  }

  /** Drops a frame's untried actions, once its floor shows that they cannot help. */
  private abandon(node: Frame<State, Action>): void {
    this.cuts[node.floorRule].count += node.end - node.next;
    while (this.run.trace !== undefined && node.next++ < node.end) {
      this.trace(this.order++, node, this.names[node.floorRule]);
    }
    node.lower = node.floor;
    this.close(node);
  }

  private close(node: Frame<State, Action>): void {
    const { prunings } = this;
    if (node.floor > node.lower) node.lower = node.floor;
    for (let rule = 0; rule < prunings.length; rule++) {
      prunings[rule].close?.(node);
      if (node.dependsOn >= node.order) prunings[rule].learn?.(node, node.lower);
    }
    this.top--;
    this.report(node, this.top < 0 ? undefined : this.frames[this.top]);
  }

  private report(node: Frame<State, Action>, parent: Frame<State, Action> | undefined): void {
    this.resuming = undefined;
    if (parent === undefined) return;
    if (node.step + node.lower < parent.lower) parent.lower = node.step + node.lower;
    if (node.step + node.upper < parent.upper) parent.upper = node.step + node.upper;
    if (node.dependsOn < parent.dependsOn) parent.dependsOn = node.dependsOn;
  }

  private offer(node: Frame<State, Action>, cost: number): void {
    const { frames } = this;
    let depth = node.depth;
    while (depth > 0 && frames[depth].trail === undefined) depth--;
    for (; depth < node.depth; depth++) {
      const { actions, next, trail } = frames[depth];
      frames[depth + 1].trail = { action: actions[next - 1], index: next - 1, before: trail };
    }
    // Moves that did nothing may have handed the state down from the frame that owns it.
    for (; depth > 0 && this.recycles && frames[depth].state === node.state; depth--) {
      if (frames[depth].spare !== node.state) continue;
      frames[depth].spare = undefined;
      break;
    }
    const { trail } = node;
    this.trail = trail;
    this.run.offer(cost, node.state, () => actionsOf(trail));
  }

  private addFrame(state: State, parent: Frame<State, Action>): Frame<State, Action> {
    this.held.add(state, parent.state);
    this.held.addActions(parent.actions, this.frames[parent.depth - 1]?.actions);
    const frame = new Frame<State, Action>(state, parent.depth + 1, parent.movesLeft - 1);
    this.frames.push(frame);
    return frame;
  }

  private trace(id: number, parent: Frame<State, Action> | undefined, cut: string | undefined): void {
    this.run.trace?.({ id, parent: parent?.order ?? -1, action: parent?.actions[parent.next - 1], cut });
  }
}
