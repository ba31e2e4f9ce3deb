import { MisfitError } from "../errors.ts";
import type { Meter } from "../run/under-limits.ts";
import type { Memory, Space } from "../strategy.ts";
import {
  ABSENT,
  HeldStates,
  KeyTable,
  MemoryAccount,
  PackedKey,
  PriorityQueue,
  StateStore,
  Successors,
} from "../toolkit.ts";

/** The numbers beside each key. A best plan from it has `MOVES` moves, which only some tables keep. */
const DISTANCE = 0;
const MOVES = 1;
const SLOT_BYTES = 8;

/** The moves that lead to each state. */
export interface Reverse<State>
  extends Pick<Space<State, unknown>, "initial" | "stateBytes" | "actions" | "apply" | "stepCost"> {
  keyOf(state: State): unknown;
}

/** The distance of each state to its nearest goal, by key. */
export class DistanceTable {
  /** The states whose distance is final. */
  settled = 0;
  private readonly table: KeyTable;
  private readonly key = new PackedKey().inFamily();
  private readonly keepsMoves: boolean;

  constructor(memory: Memory, keepsMoves: boolean) {
    this.table = new KeyTable(memory, keepsMoves ? 2 : 1);
    this.keepsMoves = keepsMoves;
  }

  get size(): number {
    return this.table.size;
  }

  distanceOf(key: unknown): number | undefined {
    return this.table.find(this.key.set(key)) === ABSENT ? undefined : this.table.value(DISTANCE);
  }

  /** The length of a best plan from the key that was last found. Where they are not kept, each move counts 1. */
  get moves(): number {
    return this.table.value(this.keepsMoves ? MOVES : DISTANCE);
  }

  /** Records a distance, and returns `true`, unless one as short is known. */
  lower(key: unknown, distance: number, moves: number): boolean {
    const { table } = this;
    if (table.find(this.key.set(key)) === ABSENT) table.add(this.key);
    else if (table.value(DISTANCE) <= distance) return false;
    table.setValue(DISTANCE, distance);
    if (this.keepsMoves) table.setValue(MOVES, moves);
    return true;
  }

  /** Dijkstra's algorithm, from goals and what ending there costs. It returns a farthest state, if there is any. */
  *fill<State>(
    reverse: Reverse<State>,
    goals: readonly (readonly [State, number])[],
    meter: Meter,
  ): Generator<undefined, State | undefined, undefined> {
    const memory = new MemoryAccount(meter.memory);
    const frontier = new PriorityQueue(memory);
    const states = new StateStore<State>();
    const held = new HeldStates(memory, reverse.stateBytes, SLOT_BYTES);
    const successors = new Successors<State, unknown>(reverse.initial);
    let entries = 0;
    const reach = (state: State, distance: number, moves: number): void => {
      if (distance === Infinity || !this.lower(reverse.keyOf(state), distance, moves)) return;
      held.add(state, successors.state);
      successors.keep(state);
      states.put(entries, state);
      frontier.push(entries, distance, entries++);
    };
    for (const [goal, ending] of goals) reach(goal, ending, 0);

    let farthest: State | undefined;
    while (frontier.size > 0) {
      if (meter.due()) yield;
      const distance = frontier.least();
      const state = states.take(frontier.pop());
      held.remove();
      if (this.distanceOf(reverse.keyOf(state)) !== distance) continue;
      const moves = this.moves + 1;
      [farthest, successors.state] = [state, state];
      this.settled++;
      meter.countExpanded();
      successors.list(reverse.actions(state));
      while (successors.next < successors.end) {
        const before = successors.take(reverse);
        const step = reverse.stepCost(state, successors.action, before);
        meter.countGenerated(moves);
        if (step < 0) throw negativeStep(step);
        reach(before, distance + step, moves);
      }
    }
    memory.releaseAll();
    return farthest;
  }
}

export function negativeStep(step?: number): MisfitError {
  return new MisfitError(
    `distances to a goal need every step to be 0 or more, but met ${step ?? "a negative one"}`,
  );
}
