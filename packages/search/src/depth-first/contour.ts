import { type Cursor, type Piece, restOf, type Walker } from "../division.ts";
import type { Counter, Driver } from "../run/driver.ts";
import { Halt } from "../run/halt.ts";
import type { Space } from "../strategy.ts";
import { HeldStates } from "../toolkit/held-states.ts";
import { KeyStack } from "../toolkit/key-stack.ts";
import { ABSENT } from "../toolkit/key-table.ts";
import { PackedKey } from "../toolkit/packed-key.ts";
import { actionsOf, type Trail } from "./trail.ts";

const LEVEL_BYTES = 160;

/** One level of the stack, reused for every state at its depth. */
class Level<State, Action> implements Cursor {
  readonly parent: Level<State, Action> | undefined;
  readonly depth: number;
  child: Level<State, Action> | undefined = undefined;
  state: State;
  /** The move that led here. */
  via: Action | undefined = undefined;
  /** The last child made from this level, for `apply` to overwrite. */
  spare: State | undefined = undefined;
  actions: readonly Action[] = [];
  next = 0;
  end = 0;
  cost = 0;
  id = 0;

  constructor(state: State, parent: Level<State, Action> | undefined) {
    this.state = state;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  open(state: State, via: Action | undefined, cost: number, actions: readonly Action[]): this {
    this.state = state;
    this.via = via;
    this.cost = cost;
    this.actions = actions;
    this.next = 0;
    this.end = actions.length;
    return this;
  }
}

/** One round of iterative deepening: a depth-first search of all plans whose estimate is within `limit`. */
export class Contour<State, Action> implements Walker {
  limit = 0;
  /** The least estimate that was past the limit. */
  nextLimit = Infinity;
  /** Whether to look for each state's key on the path to it. */
  checksCycles: boolean;
  /** The last plan offered. */
  trail: Trail<Action> | undefined = undefined;
  readonly cycles: Counter;
  private readonly overLimit: Counter;
  private readonly space: Space<State, Action>;
  private readonly run: Driver<State, Action>;
  private readonly usesBound: boolean;
  private readonly levels: Level<State, Action>[];
  private readonly held: HeldStates<State>;
  private readonly path: KeyStack;
  private readonly key = new PackedKey();
  private top: Level<State, Action> | undefined = undefined;
  private traced = 0;

  constructor(space: Space<State, Action>, run: Driver<State, Action>, usesBound: boolean) {
    this.space = space;
    this.run = run;
    this.usesBound = usesBound && space.has.bound;
    this.checksCycles = space.has.key;
    this.cycles = run.counter("cycle");
    this.overLimit = run.counter(this.usesBound ? "bound" : "depth");
    this.levels = [new Level(space.initial, undefined)];
    this.held = new HeldStates(run.memory, space.stateBytes, LEVEL_BYTES);
    this.path = new KeyStack(run.memory);
  }

  /** The least that any plan can cost, as far as the initial state shows. */
  firstLimit(): number {
    const { space } = this;
    if (space.isGoal(space.initial)) return space.endCost(space.initial);
    const estimate = this.usesBound ? space.floor(space.initial, space.maxDepth) : 0;
    return space.costIsLength ? Math.max(1, estimate) : estimate;
  }

  begin({ path, ends }: Piece): void {
    const { space, run } = this;
    this.nextLimit = Infinity;
    const firstLimit = this.firstLimit();
    if (firstLimit > this.limit) this.nextLimit = firstLimit;
    this.top = firstLimit > this.limit ? undefined : this.enter(undefined, space.initial, 0, path.length > 0);
    for (let depth = 0; depth < path.length && this.top?.depth === depth; depth++) {
      const level: Level<State, Action> = this.top;
      level.next = path[depth];
      level.end = ends[depth];
      if (depth + 1 === path.length) break;
      const action = level.actions[level.next++];
      const state = space.apply(level.state, action);
      this.top = this.enter(level, state, level.cost + space.stepCost(level.state, action, state), true);
    }
    if (run.floor >= run.cutoff) this.top = undefined;
  }

  /** The hot loop. It handles states past the limit and plain descents, and leaves the rest to `enter`. */
  advance(): boolean {
    const { space, run, limit, usesBound } = this;
    const { initial, maxDepth, costIsLength } = space;
    const skipsUndoing = space.has.undoes;
    const isTraced = run.trace !== undefined;
    const isEndless = maxDepth === Infinity;
    let level = this.top;
    // A unit of fuel expands at most one state, so plain descents need not watch the node limit.
    const isPlain = isEndless && !isTraced && !this.checksCycles && run.expanded + run.fuel <= run.nodeLimit;
    let fuel = run.fuel | 0;
    let generated = 0;
    let expanded = 0;
    let overLimit = 0;
    try {
      while (level !== undefined) {
        const { state, next: index } = level;
        if (index >= level.end) {
          level = level.parent;
          continue;
        }
        if (--fuel < 0) break;
        const action = level.actions[index];
        level.next = index + 1;
        if (skipsUndoing && level.depth > 0 && space.undoes(action, level.via as Action)) continue;
        const next = space.apply(state, action, level.spare);
        if (next !== level.spare && next !== state) level.spare = next === initial ? undefined : next;
        generated++;
        const cost = level.cost + (costIsLength ? 1 : space.stepCost(state, action, next));
        let estimate = cost;
        // With a constant, the call allocates no number.
        if (usesBound && cost < Infinity)
          estimate += isEndless ? space.floor(next, Infinity) : space.floor(next, maxDepth - level.depth - 1);

        const { child }: Level<State, Action> = level;
        if (estimate > limit) {
          if (estimate < this.nextLimit) this.nextLimit = estimate;
          overLimit++;
          if (isTraced) this.trace(level, usesBound ? "bound" : "depth");
        } else if (estimate >= run.cutoff) {
          if (isTraced) this.trace(level, "bound");
        } else if (isPlain && child?.child !== undefined && cost + 1 <= limit && !space.isGoal(next)) {
          expanded++;
          level = child.open(next, action, cost, space.actions(next));
        } else {
          level = this.enter(level, next, cost, false);
        }
      }
    } finally {
      run.generated += generated;
      run.expanded += expanded;
      this.overLimit.count += overLimit;
    }
    run.fuel = fuel;
    this.top = level;
    return level === undefined;
  }

  rest(): Piece {
    return restOf(this.levels.slice(0, (this.top?.depth ?? -1) + 1));
  }

  /** Opens a state if it is worth it, and returns the level at which to go on. */
  private enter(
    parent: Level<State, Action> | undefined,
    state: State,
    cost: number,
    isShared: boolean,
  ): Level<State, Action> | undefined {
    const { space, run } = this;
    const depth = parent === undefined ? 0 : parent.depth + 1;
    if (space.isGoal(state)) return this.reachGoal(parent, state, cost + space.endCost(state));
    const needsDeeperRound = space.costIsLength && cost + 1 > this.limit;
    if (needsDeeperRound || depth === space.maxDepth) return this.stopShort(parent, cost, depth);
    if (this.checksCycles && this.closesCycle(parent, state, cost, depth)) return parent;

    if (!isShared) {
      if (run.expanded >= run.nodeLimit) throw new Halt("nodes");
      run.expanded++;
    }
    const level = parent === undefined ? this.levels[0] : (parent.child ?? this.addLevel(parent, state));
    level.open(state, parent?.actions[parent.next - 1], cost, space.actions(state));
    if (depth >= run.maxDepth && level.end > 0) run.maxDepth = depth + 1;
    if (run.trace !== undefined) level.id = this.trace(parent, undefined);
    return level;
  }

  private stopShort(parent: Level<State, Action> | undefined, cost: number, depth: number): typeof parent {
    if (depth < this.space.maxDepth) {
      this.nextLimit = Math.min(this.nextLimit, cost + 1);
      this.overLimit.count++;
    }
    if (this.run.trace !== undefined) this.trace(parent, depth < this.space.maxDepth ? "depth" : undefined);
    return parent;
  }

  private closesCycle(
    parent: Level<State, Action> | undefined,
    state: State,
    cost: number,
    depth: number,
  ): boolean {
    this.path.truncate(depth);
    const earlier = this.path.find(this.key.set(this.space.key(state)));
    if (earlier === ABSENT || cost < this.levels[earlier].cost) {
      this.path.push(this.key);
      return false;
    }
    this.cycles.count++;
    this.trace(parent, "cycle");
    return true;
  }

  /** A plan past the limit waits for its round, so that the first best plan in action order always wins. */
  private reachGoal(parent: Level<State, Action> | undefined, state: State, cost: number): typeof parent {
    const { run } = this;
    this.trace(parent, undefined);
    if (cost > this.limit) this.nextLimit = Math.min(this.nextLimit, cost);
    if (cost > this.limit || cost >= run.cutoff) return parent;
    let trail: Trail<Action> | undefined;
    for (const level of this.levels.slice(0, (parent?.depth ?? -1) + 1)) {
      trail = { action: level.actions[level.next - 1], index: level.next - 1, before: trail };
      if (level.spare === state) level.spare = undefined;
    }
    this.trail = trail;
    run.offer(cost, state, () => actionsOf(trail));
    return cost <= run.floor ? undefined : parent;
  }

  private addLevel(parent: Level<State, Action>, state: State): Level<State, Action> {
    this.held.add(state, parent.state);
    this.held.addActions(parent.actions, parent.parent?.actions);
    parent.child = new Level(state, parent);
    this.levels.push(parent.child);
    return parent.child;
  }

  private trace(parent: Level<State, Action> | undefined, cut: string | undefined): number {
    const id = this.traced++;
    this.run.trace?.({ id, parent: parent?.id ?? -1, action: parent?.actions[parent.next - 1], cut });
    return id;
  }
}
