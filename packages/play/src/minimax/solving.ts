import { ABSENT, isOutOfMemory, MemoryAccount, PathIndex } from "@grid/search/toolkit";
import type { Rules } from "../strategy.ts";
import { above, ENDLESS, EXACT, LOWER, UPPER } from "./bounds.ts";
import { reaches } from "./proofs.ts";
import type { Answer } from "./question.ts";
import { MinimaxSearch, type Setting, type Watcher } from "./search.ts";

/** A game that never ends would fill any stack, so this search gives up at a part of the cap. */
const STACK_SHARE = 0.2;
const REPETITION = Symbol("repetition");

function stopAtRepetition(): Watcher {
  const path = new PathIndex();
  return {
    enter(key) {
      if (path.push(key) !== ABSENT) throw REPETITION;
    },
    leave: () => path.truncate(path.size - 1),
  };
}

/** Closes in on a value between the game's bounds with null windows, which prune the most. */
function* bisect<State, Action>(
  search: MinimaxSearch<State, Action>,
  rules: Rules<State, Action>,
): Generator<undefined, Answer<Action>, undefined> {
  const { initial } = rules;
  let [low, high, height] = [rules.atLeast(initial), rules.atMost(initial), 0];
  const even = low / 2 + high / 2;
  while (low < high) {
    // A guess far from even is the quickest to refute, and leaves entries for the closer ones.
    const middle = low / 2 + high / 2;
    const guess =
      middle <= even ? Math.min(middle, low / 2 + even / 2) : Math.max(middle, high / 2 + even / 2);
    const alpha = guess < high ? guess : low;
    const answer = yield* search.ask(initial, { alpha, beta: above(alpha) });
    if (answer.proof & LOWER) low = Math.max(low, answer.value);
    if (answer.proof & UPPER) high = Math.min(high, answer.value);
    height = Math.max(height, answer.height);
  }
  const move = yield* reaches(search, initial, rules.turn(initial) === "max" ? LOWER : UPPER, low, ENDLESS);
  if (move === undefined) return yield* search.ask(initial, {});
  return { ...move, value: low, proof: EXACT, height: Math.max(height, move.height), hasTie: true };
}

/** Searches to the end of the game. It gives up if a position comes twice on one line, and then calls `onRepeat`. */
export function* solveExactly<State, Action>(
  setting: Setting<State, Action>,
  onRepeat: () => void,
): Generator<undefined, Answer<Action> | undefined, undefined> {
  const { rules, run } = setting;
  const { initial } = rules;
  const stack = new MemoryAccount(run.memory, STACK_SHARE * (run.memory.limit ?? Infinity));
  const search = new MinimaxSearch(setting, stack);
  if (rules.has.key && !rules.alwaysEnds) search.watcher = stopAtRepetition();
  const isBounded = Number.isFinite(rules.atMost(initial) - rules.atLeast(initial));
  try {
    if (isBounded && rules.has.key && rules.turn(initial) !== "chance") return yield* bisect(search, rules);
    return yield* search.ask(initial, {});
  } catch (thrown) {
    if (thrown === REPETITION) onRepeat();
    else if (!isOutOfMemory(thrown)) throw thrown;
    return undefined;
  } finally {
    stack.releaseAll();
  }
}
