import { ABSENT, HeldStates, isOutOfMemory, KeyTable, MemoryAccount, PackedKey } from "@grid/search/toolkit";
import type { GameRun, Rules } from "../strategy.ts";

const MEMORY_SHARE = 0.2;
const FRAME_BYTES = 96;
/** The one number beside each key. */
const IS_ON_PATH = 0;

interface Frame<State, Action> {
  readonly state: State;
  readonly actions: readonly Action[];
  next: number;
}

/** Whether it can show, by visiting every position, that none leads back to itself. The game needs a `key`. */
export function* alwaysEnds<State, Action>(
  rules: Rules<State, Action>,
  run: GameRun<Action>,
): Generator<undefined, boolean, undefined> {
  const account = new MemoryAccount(run.memory, MEMORY_SHARE * (run.memory.limit ?? Infinity));
  const key = new PackedKey().inFamily();
  const path: Frame<State, Action>[] = [];
  try {
    const seen = new KeyTable(account, 1);
    const held = new HeldStates<State>(account, rules.stateBytes, FRAME_BYTES);
    const isSeen = (state: State): boolean => seen.find(key.set(rules.key(state))) !== ABSENT;
    const enter = (state: State, parent: State): void => {
      seen.add(key);
      seen.setValue(IS_ON_PATH, 1);
      held.add(state, parent);
      run.countExpanded();
      path.push({ state, actions: rules.candidates(state), next: 0 });
    };
    if (!isSeen(rules.initial)) enter(rules.initial, rules.initial);
    for (let top = path.at(-1); top !== undefined; top = path.at(-1)) {
      if (run.due()) yield;
      if (top.next < top.actions.length) {
        const child = rules.apply(top.state, top.actions[top.next++]);
        run.countGenerated(path.length);
        if (!isSeen(child)) enter(child, top.state);
        else if (seen.value(IS_ON_PATH) === 1) return false;
      } else {
        if (isSeen(top.state)) seen.setValue(IS_ON_PATH, 0);
        held.remove();
        path.pop();
      }
    }
    return true;
  } catch (thrown) {
    if (isOutOfMemory(thrown)) return false;
    throw thrown;
  } finally {
    account.releaseAll();
  }
}
