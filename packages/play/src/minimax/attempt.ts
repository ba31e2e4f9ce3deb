import { ABSENT, isOutOfMemory, MemoryAccount, PathIndex } from "@grid/search/toolkit";
import { MinimaxSearch } from "./search.ts";
import type { Setting } from "./setting.ts";

/** A game that never ends would fill any stack, so an attempt gives up at a part of the cap. */
const STACK_SHARE = 0.2;
const GIVEN_UP = Symbol("given up");

export function giveUp(): never {
  throw GIVEN_UP;
}

/**
 * Runs searches that might never end, and gives `undefined` if they are given up: once one that goes to the end of
 * the game meets a position twice, or their stacks are full, or the whole run has expanded `until` nodes.
 */
export function* attempt<State, Action, Result>(
  setting: Setting<State, Action>,
  work: (newSearch: () => MinimaxSearch<State, Action>) => Generator<undefined, Result, undefined>,
  until: number = Infinity,
): Generator<undefined, Result | undefined, undefined> {
  const { rules, run } = setting;
  const stack = new MemoryAccount(run.memory, STACK_SHARE * (run.memory.limit ?? Infinity));
  const mayRepeat = rules.has.key && !rules.alwaysEnds;
  const newSearch = (): MinimaxSearch<State, Action> => {
    const search = new MinimaxSearch(setting, stack);
    if (!mayRepeat && until === Infinity) return search;
    const path = new PathIndex();
    search.watcher = {
      enter(key) {
        if (run.turns.expanded >= until) giveUp();
        if (!mayRepeat || !search.isEndless || path.push(key) === ABSENT) return;
        setting.repeats = true;
        giveUp();
      },
      leave: () => path.truncate(Math.max(0, path.size - 1)),
    };
    return search;
  };
  try {
    return yield* work(newSearch);
  } catch (thrown) {
    if (thrown !== GIVEN_UP && !isOutOfMemory(thrown)) throw thrown;
    return undefined;
  } finally {
    stack.releaseAll();
  }
}
