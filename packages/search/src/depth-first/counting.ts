import { type Cursor, type Piece, restOf, type Walker } from "../division.ts";
import { MisfitError } from "../errors.ts";
import type { Counter, Driver } from "../run/driver.ts";
import type { Space } from "../strategy.ts";
import { HeldStates } from "../toolkit/held-states.ts";
import { KeyStack } from "../toolkit/key-stack.ts";
import { ABSENT } from "../toolkit/key-table.ts";
import { PackedKey, UNTAGGED } from "../toolkit/packed-key.ts";
import { addTallies, CountTable, type Tally } from "./count-table.ts";

const LEVEL_BYTES = 160;

interface Level<State, Action> extends Cursor {
  state: State;
  /** The last child made from this level, for `apply` to overwrite. */
  spare: State | undefined;
  actions: readonly Action[];
  /** The plans found below this level so far. */
  count: Tally;
  /** Whether a move led back here. */
  isOnCycle: boolean;
  /** Whether another piece counts some of its plans. */
  isShared: boolean;
}

/**
 * Walks the plans that reach a goal, in action order. A move back onto the path counts nothing. That is
 * right unless the state it returns to leads to a goal, and then there is no right count.
 */
export class PlanCounter<State, Action> implements Walker {
  /** When listing, the plan that `advance` paused at. */
  found: Action[] | undefined = undefined;
  readonly cycles: Counter;
  private readonly space: Space<State, Action>;
  private readonly run: Driver<State, Action>;
  private readonly isListing: boolean;
  private readonly counts: CountTable;
  private readonly path: KeyStack;
  private readonly key = new PackedKey();
  private readonly held: HeldStates<State>;
  private readonly levels: Level<State, Action>[] = [];
  private readonly known: Counter;
  private readonly hopeless: Counter;
  private top = -1;
  private finished: Tally = 0;

  /** When `isListing`, it pauses at each plan, and the table only saves it from dead ends. */
  constructor(space: Space<State, Action>, run: Driver<State, Action>, isListing: boolean) {
    this.space = space;
    this.run = run;
    this.isListing = isListing;
    this.counts = new CountTable(run.memory);
    this.path = new KeyStack(run.memory);
    this.held = new HeldStates(run.memory, space.stateBytes, LEVEL_BYTES);
    this.cycles = run.counter("cycle");
    this.known = run.counter("memo");
    this.hopeless = run.counter("bound");
  }

  /** The plans found in the piece so far. */
  total(): bigint {
    return BigInt(
      this.levels.slice(0, this.top + 1).reduce((sum, { count }) => addTallies(sum, count), this.finished),
    );
  }

  begin({ path, ends }: Piece): void {
    this.top = -1;
    this.finished = 0;
    this.visit(this.space.initial, path.length > 0);
    for (let depth = 0; depth < path.length; depth++) {
      const level = this.levels[depth];
      level.next = path[depth];
      level.end = ends[depth];
      if (depth + 1 < path.length)
        this.visit(this.space.apply(level.state, level.actions[level.next++]), true);
    }
  }

  advance(): boolean {
    const { space, run } = this;
    while (this.top >= 0) {
      if (this.found !== undefined || run.due()) return false;
      const level = this.levels[this.top];
      if (level.next >= level.end) {
        this.close(level);
        continue;
      }
      const action = level.actions[level.next++];
      const next = space.apply(level.state, action, level.spare);
      if (next !== level.state) level.spare = next === space.initial ? undefined : next;
      run.countGenerated(this.top + 1);
      if (space.stepCost(level.state, action, next) < Infinity) this.visit(next, false);
    }
    return true;
  }

  rest(): Piece {
    return restOf(this.levels.slice(0, this.top + 1));
  }

  private visit(state: State, isShared: boolean): void {
    const { space } = this;
    const depth = this.top + 1;
    if (space.isGoal(state)) {
      if (space.endCost(state) === Infinity) return;
      if (this.isListing)
        this.found = this.levels.slice(0, depth).map(({ actions, next }) => actions[next - 1]);
      this.credit(1);
    } else if (depth < space.maxDepth) {
      if (space.floor(state, space.maxDepth - depth) === Infinity) this.hopeless.count++;
      else if (!space.has.key || this.isNew(state, depth, isShared)) this.open(state, depth, isShared);
    }
  }

  private isNew(state: State, depth: number, isShared: boolean): boolean {
    const key = this.key.set(this.space.key(state), this.space.maxDepth === Infinity ? UNTAGGED : depth);
    this.path.truncate(depth);
    const earlier = this.path.find(key);
    if (earlier !== ABSENT) {
      this.levels[earlier].isOnCycle = true;
      this.cycles.count++;
      return false;
    }
    const count = isShared ? undefined : this.counts.get(key);
    if (count === undefined) {
      this.path.push(key);
      return true;
    }
    this.run.memoHits++;
    this.known.count++;
    this.credit(count);
    return false;
  }

  private open(state: State, depth: number, isShared: boolean): void {
    if (!isShared) this.run.countExpanded();
    const actions = this.space.actions(state);
    if (depth === this.levels.length) {
      this.held.add(state, this.levels[depth - 1]?.state ?? state);
      this.held.addActions(actions, this.levels[depth - 1]?.actions);
      this.levels.push({
        state,
        spare: undefined,
        actions,
        next: 0,
        end: 0,
        count: 0,
        isOnCycle: false,
        isShared,
      });
    }
    const level = this.levels[depth];
    level.state = state;
    level.actions = actions;
    level.next = 0;
    level.end = actions.length;
    level.count = 0;
    level.isOnCycle = false;
    level.isShared = isShared;
    this.top = depth;
  }

  private close({ count, isOnCycle, isShared }: Level<State, Action>): void {
    if (isOnCycle && count !== 0) {
      throw new MisfitError(
        "the plans are endless, since a cycle leads on to a goal. A maxDepth makes them finite",
      );
    }
    if (this.space.has.key && !isShared && (count === 0 || !this.isListing)) {
      this.path.read(this.top, this.key);
      this.counts.set(this.key, count);
    }
    this.top--;
    if (count !== 0) this.credit(count);
  }

  private credit(count: Tally): void {
    if (this.top < 0) this.finished = count;
    else this.levels[this.top].count = addTallies(this.levels[this.top].count, count);
  }
}

export function demandGoals(caller: string, space: Space<unknown, unknown>): void {
  if (!space.has.isGoal) throw new MisfitError(`${caller} needs isGoal, to know which plans count`);
}
