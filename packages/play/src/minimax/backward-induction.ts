import { ABSENT, HeldStates, isOutOfMemory, KeyTable, MemoryAccount, PackedKey } from "@grid/search/toolkit";
import type { Rules } from "../strategy.ts";
import { LOWER } from "./bounds.ts";
import { isChoice } from "./proofs.ts";
import { movesInOrder, type Setting } from "./setting.ts";
import type { Subject } from "./subject.ts";

const MEMORY_SHARE = 0.2;
const FRAME_BYTES = 128;
/** The numbers beside each key: its future, and the moves to the end, which are `ON_PATH` until it is judged. */
const FUTURE = 0;
const MOVES = 1;
const ON_PATH = -1;

/** A position, and the best of its moves so far. */
class Frame<State, Action> {
  readonly state: State;
  readonly actions: readonly Action[];
  next = 0;
  step = 0;
  best = 0;
  future = 0;
  moves = 0;
  private readonly side: number;
  private readonly probabilities: readonly number[] | undefined;

  constructor(rules: Rules<State, Action>, state: State, actions: readonly Action[]) {
    const turn = actions.length > 0 ? rules.turn(state) : undefined;
    this.state = state;
    this.actions = actions;
    this.side = turn === "max" ? 1 : -1;
    this.probabilities = turn === "chance" ? rules.probabilities(state, actions) : undefined;
    if (turn === undefined) this.future = rules.value(state);
  }

  get isChance(): boolean {
    return this.probabilities !== undefined;
  }

  /** Takes in the position after the next move. `haste` is 1 if max hurries, -1 if min does, and otherwise 0. */
  take(future: number, moves: number, haste: number): void {
    const { side, probabilities } = this;
    const [index, score] = [this.next++, this.step + future];
    if (probabilities) this.future += probabilities[index] === 0 ? 0 : probabilities[index] * score;
    else if (index === 0 || (side * (score - this.future) || side * haste * (this.moves - moves - 1)) > 0)
      [this.best, this.future, this.moves] = [index, score, moves + 1];
  }
}

/** Judges every position after a subject, from the finished games back. It takes linear time, and needs a `key`. */
class Induction<State, Action> {
  hasChance = false;
  private readonly setting: Setting<State, Action>;
  private readonly haste: number;
  private readonly key = new PackedKey().inFamily();
  private readonly table: KeyTable;
  private readonly held: HeldStates<State>;

  constructor(setting: Setting<State, Action>, haste: number, account: MemoryAccount) {
    this.setting = setting;
    this.haste = haste;
    this.table = new KeyTable(account, 2);
    this.held = new HeldStates(account, setting.rules.stateBytes, FRAME_BYTES);
  }

  /** A position with its best move, or `undefined` if one after it leads back to itself. */
  *judge(
    start: State,
    actions: readonly Action[],
  ): Generator<undefined, Frame<State, Action> | undefined, undefined> {
    const { rules, run } = this.setting;
    const { table, haste } = this;
    const path = [this.enter(start, actions, start)];
    for (;;) {
      if (run.due()) yield;
      const top = path[path.length - 1];
      if (top.next < top.actions.length) {
        const action = top.actions[top.next];
        const child = rules.apply(top.state, action);
        top.step = rules.step(top.state, action, child);
        run.countGenerated(path.length);
        if (!this.find(child)) path.push(this.enter(child, rules.candidates(child), top.state));
        else if (table.value(MOVES) === ON_PATH) return undefined;
        else top.take(table.value(FUTURE), table.value(MOVES), haste);
        continue;
      }
      this.find(top.state);
      table.setValue(FUTURE, top.future);
      table.setValue(MOVES, top.moves);
      this.held.remove();
      path.pop();
      if (path.length === 0) return top;
      path[path.length - 1].take(top.future, top.moves, haste);
    }
  }

  private find(state: State): boolean {
    return this.table.find(this.key.set(this.setting.rules.key(state))) !== ABSENT;
  }

  private enter(state: State, actions: readonly Action[], parent: State): Frame<State, Action> {
    if (!this.find(state)) this.table.add(this.key);
    this.table.setValue(MOVES, ON_PATH);
    this.held.add(state, parent);
    this.setting.run.countExpanded();
    const frame = new Frame(this.setting.rules, state, actions);
    this.hasChance ||= frame.isChance;
    return frame;
  }
}

/**
 * Best play from a subject whose value is proven, at the best pace, if all positions after it fit in memory and none
 * leads back to itself. `isPaced` is whether the line's length is that pace.
 */
export function* backwardInduction<State, Action>(
  setting: Setting<State, Action>,
  subject: Subject<State, Action>,
  value: number,
): Generator<undefined, { line: Action[]; isPaced: boolean } | undefined, undefined> {
  const { rules, run } = setting;
  const account = new MemoryAccount(run.memory, MEMORY_SHARE * (run.memory.limit ?? Infinity));
  const lead = setting.hasChance || rules.countsMoves ? 0 : subject.leadWith(value);
  try {
    const induction = new Induction(setting, lead === 0 ? 0 : lead === LOWER ? 1 : -1, account);
    const line: Action[] = [];
    for (let { state } = subject; isChoice(rules, state); state = rules.apply(state, line[line.length - 1])) {
      const judged = yield* induction.judge(
        state,
        line.length === 0 ? movesInOrder(setting, subject) : rules.candidates(state),
      );
      if (judged === undefined) return undefined;
      line.push(judged.actions[judged.best]);
    }
    return { line, isPaced: lead !== 0 && !induction.hasChance };
  } catch (thrown) {
    if (isOutOfMemory(thrown)) return undefined;
    throw thrown;
  } finally {
    account.releaseAll();
  }
}
