import type { Rules } from "../strategy.ts";
import { above, below, ENDLESS, EXACT, LOWER, UPPER } from "./bounds.ts";
import type { Answer } from "./question.ts";
import type { MinimaxSearch } from "./search.ts";

/**
 * Whether a value is proven within a depth as a bound, `LOWER` or `UPPER`. If so, and the side that it favours is
 * to move, the answer's move secures it.
 */
export function* reaches<State, Action>(
  search: MinimaxSearch<State, Action>,
  state: State,
  bound: number,
  value: number,
  depth: number,
): Generator<undefined, Answer<Action> | undefined, undefined> {
  const isLower = bound === LOWER;
  // No game is worse than the worst infinity, so a glance will do.
  const isTrivial = value === (isLower ? -Infinity : Infinity);
  const window = isLower ? { alpha: below(value), beta: value } : { alpha: value, beta: above(value) };
  const limit = depth === ENDLESS ? {} : { depth, horizon: bound, isStrict: true };
  const answer = yield* search.ask(
    state,
    isTrivial ? { depth: 1, horizon: bound, isStrict: true } : { ...window, ...limit },
  );
  return (isLower ? answer.value >= value : answer.value <= value) ? answer : undefined;
}

/** The bound that one good move gives the side to move. */
export function boundFor<State, Action>(rules: Rules<State, Action>, state: State): number {
  return rules.turn(state) === "max" ? LOWER : UPPER;
}

/** Proves a value that deepening found, if that can be done within a depth. Its own cuts may have relied on estimates. */
export function* proveWithin<State, Action>(
  search: MinimaxSearch<State, Action>,
  rules: Rules<State, Action>,
  value: number,
  depth: number,
): Generator<undefined, Answer<Action> | undefined, undefined> {
  const { initial } = rules;
  const own = boundFor(rules, initial);
  const move = yield* reaches(search, initial, own, value, depth);
  if (move === undefined || (yield* reaches(search, initial, EXACT - own, value, depth)) === undefined)
    return undefined;
  return { ...move, value, proof: EXACT, height: depth, hasTie: true };
}
