import type { IndexedPlan, Piece } from "../division.ts";
import { ProblemError } from "../errors.ts";
import type { Run, Space } from "../strategy.ts";
import type { Frame } from "./frame.ts";
import { HeldStates } from "./held-states.ts";
import { ABSENT } from "./key-table.ts";
import { actionsOf, indexesOf, type LinkedPlan } from "./linked-plan.ts";
import { PackedKey } from "./packed-key.ts";
import { PathIndex } from "./path-index.ts";
import { rawKeyOf } from "./raw-key.ts";
import { roundingOf } from "./rounding.ts";

const FRAME_BYTES = 256;

/** The way to a frame. Its lists are made only when they are asked for. */
export interface Way<Action> {
  /** Its actions. */
  actions(): Action[];
  /** The index of each in its state's list. */
  path(): number[];
}

/**
 * The path of a depth-first search, with no recursion, so that it can be any depth, pause, and be divided.
 *
 *     if (stack.begin(piece)) visit(stack.root);
 *     for (let frame = stack.top; frame; frame = stack.top) {
 *       if (frame.next === frame.end) stack.pop(frame);
 *       else visit(stack.descend(frame));     // which may offer a plan, and may push the child
 *     }
 */
export class Stack<State, Action, Level extends Frame<State, Action> = Frame<State, Action>> {
  /** The frame whose actions are being taken, or `undefined` once the piece is finished. */
  top: Level | undefined = undefined;
  /** Every frame so far, by depth. Those up to `top` are the path. */
  readonly frames: Level[];
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly kind: new (
    state: State,
    parent: Frame<State, Action> | undefined,
    maxDepth: number,
  ) => Level;
  private readonly held: HeldStates<State>;
  private readonly readKey: (state: State) => unknown;
  private readonly index = new PathIndex();
  /** The plans to the first frames of the path, as far as they have been asked for. */
  private readonly plans: (LinkedPlan<Action> | undefined)[] = [undefined];
  /** Keys and plans are known for no depth past this, so a deeper frame can change with no bookkeeping. */
  private knownDepth = 0;
  private offered: { readonly cost: number; readonly rounding: number; path(): number[] } | undefined;
  private traced = 0;

  /** `kind` is {@link Frame}, or a class that extends it. */
  constructor(
    space: Space<State, Action>,
    run: Run<State, Action>,
    kind: new (state: State, parent: Frame<State, Action> | undefined, maxDepth: number) => Level,
  ) {
    this.space = space;
    this.run = run;
    this.kind = kind;
    this.held = new HeldStates(run.memory, space.stateBytes, FRAME_BYTES);
    this.readKey = rawKeyOf(space);
    this.frames = [new kind(space.initial, undefined, space.maxDepth)];
    this.offered = undefined;
  }

  /** The frame of the initial state. */
  get root(): Level {
    return this.frames[0];
  }

  /** The last plan offered in this piece. */
  get best(): IndexedPlan | undefined {
    const { offered } = this;
    return offered && { cost: offered.cost, rounding: offered.rounding, path: offered.path() };
  }

  /** How many frames, from the root, `findRepeat` has seen since they last changed. */
  get keyed(): number {
    return this.index.size;
  }

  /**
   * Starts on a piece. For the whole search it returns `true`, and the root is yet to be visited. Otherwise
   * it retraces the piece's path, whose frames are shared, and passes each to `onRetrace`.
   */
  begin(piece: Piece, onRetrace?: (frame: Level) => void): boolean {
    const { path, ends } = piece;
    this.top = undefined;
    this.offered = undefined;
    this.forget(0);
    for (let depth = 0; depth < path.length; depth++) {
      const frame: Level = this.top === undefined ? this.root : this.descend(this.top);
      frame.list(this.space.actions(frame.state));
      if (ends[depth] > frame.end)
        throw new ProblemError("actions", "a piece cannot be retraced here: the puzzle is not deterministic");
      frame.next = path[depth];
      frame.end = ends[depth];
      frame.isShared = true;
      this.top = frame;
      onRetrace?.(frame);
    }
    return path.length === 0;
  }

  /** What is left of the piece. */
  rest(): Piece {
    const path = this.path();
    return {
      path: path.map((frame) => (frame === this.top ? frame.next : frame.next - 1)),
      ends: path.map(({ end }) => end),
    };
  }

  /** The frames from the root to `top`. */
  path(): Level[] {
    return this.frames.slice(0, (this.top?.depth ?? -1) + 1);
  }

  /** Takes a frame's next action, and returns the child's frame. */
  descend(parent: Level): Level {
    const { space } = this;
    const action = parent.actions[parent.next++];
    const state = parent.make(space, parent.state, action);
    this.run.countGenerated(parent.depth + 1);
    const child = this.frameFor(state, parent);
    const step = space.stepCost(parent.state, action, state);
    child.step = step;
    child.cost = parent.cost + step;
    child.rounding = parent.rounding + roundingOf(step, child.cost);
    return child;
  }

  /** The frame for a child that `parent.take` made. Its costs are for the caller to set. */
  frameFor(state: State, parent: Level): Level {
    const child = parent.child ?? this.addFrame(state, parent);
    if (child.depth <= this.knownDepth) this.forget(child.depth);
    child.state = state;
    return child;
  }

  /** Says that the frames after this one are about to change by other means than `descend` or `frameFor`. */
  forgetAfter(frame: Level): void {
    if (frame.depth < this.knownDepth) this.forget(frame.depth + 1);
  }

  /** Expands a frame, and makes it the top. */
  push(frame: Level): void {
    this.run.countExpanded();
    frame.list(this.space.actions(frame.state));
    frame.isShared = false;
    this.top = frame;
  }

  /** Leaves a frame, and all after it. */
  pop(frame: Level): void {
    this.top = frame.parent;
  }

  /** Packs a frame's key into `frame.key`. Use either this or `findRepeat` on a stack. Keys are of the root's family. */
  packKey(frame: Level, tag?: number): PackedKey {
    this.root.key ??= new PackedKey();
    frame.key ??= new PackedKey().inFamily(this.root.key);
    return frame.key.set(this.readKey(frame.state), tag);
  }

  /** The nearest frame on the way to this one that has the same key. Call it once for each visit. */
  findRepeat(frame: Level): Level | undefined {
    while (this.index.size < frame.depth) this.index.push(this.packKey(this.frames[this.index.size]));
    if (frame.depth > this.knownDepth) this.knownDepth = frame.depth;
    const depth = this.index.push(this.packKey(frame));
    return depth === ABSENT ? undefined : this.frames[depth];
  }

  /** Says that something else now holds a frame's state, so that it is not overwritten. */
  keep(frame: Level): void {
    // Moves that did nothing may have handed the state down from the frame that made it.
    for (let at = frame.parent; at !== undefined; at = at.parent) {
      at.keep(frame.state);
      if (at.state !== frame.state) break;
    }
  }

  /** The way to a frame, which lasts when the search moves on. */
  trailTo(frame: Level): Way<Action> {
    const { plans, frames } = this;
    while (plans.length <= frame.depth) {
      const { action, next } = frames[plans.length - 1];
      plans.push({ action, index: next - 1, before: plans[plans.length - 1] });
    }
    if (frame.depth > this.knownDepth) this.knownDepth = frame.depth;
    const plan = plans[frame.depth];
    return { actions: () => actionsOf(plan), path: () => indexesOf(plan) };
  }

  /** Offers the plan that ends at a frame, where ending costs `ending`. */
  offer(frame: Level, ending: number): void {
    const cost = frame.cost + ending;
    this.keep(frame);
    const { actions, path } = this.trailTo(frame);
    this.offered = { cost, rounding: frame.rounding + roundingOf(ending, cost), path };
    this.run.offer(cost, frame.state, actions, this.offered.rounding);
  }

  /** Tells `run.trace` of the child that `parent` made last, or of the root, and returns its id. */
  trace(parent: Level | undefined, cut?: string): number {
    const id = this.traced++;
    this.run.trace?.({ id, parent: parent?.id ?? -1, action: parent?.action, cut });
    return id;
  }

  private forget(depth: number): void {
    this.index.truncate(depth);
    while (this.plans.length > Math.max(1, depth)) this.plans.pop();
    this.knownDepth = depth - 1;
  }

  private addFrame(state: State, parent: Level): Level {
    this.held.add(state, parent.state);
    this.held.addActions(parent.actions, parent.parent?.actions);
    const frame = new this.kind(state, parent, this.space.maxDepth);
    parent.child = frame;
    this.frames.push(frame);
    return frame;
  }
}
