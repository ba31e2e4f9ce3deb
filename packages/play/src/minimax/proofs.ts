import type { Rules } from "../strategy.ts";
import { above, afterStep, below, depthAfter, ENDLESS, EXACT, LOWER, UPPER } from "./bounds.ts";
import type { Answer, Question } from "./question.ts";
import type { MinimaxSearch } from "./search.ts";

/** That a value is a bound, `LOWER` or `UPPER`, on a position's future. */
export interface Claim {
  readonly bound: number;
  readonly value: number;
}

/** How to search for a claim of a bound, some moves below a position. */
export type Standard<State> = (bound: number, ply: number) => Partial<Question<State>>;

/** Admits only a proof, within a depth that may be `ENDLESS`. */
export function proofWithin<State>(depth: number): Standard<State> {
  return (horizon, ply) =>
    depth >= ENDLESS ? {} : { depth: depthAfter(depth, ply), horizon, isStrict: true };
}

function windowOf({ bound, value }: Claim): { alpha: number; beta: number } {
  return bound === LOWER ? { alpha: below(value), beta: value } : { alpha: value, beta: above(value) };
}

function bearsOut({ bound, value }: Claim, found: number): boolean {
  return bound === LOWER ? found >= value : found <= value;
}

/** No game is worse than the worst infinity. */
function isTrivial({ bound, value }: Claim): boolean {
  return value === (bound === LOWER ? -Infinity : Infinity);
}

/** Whether a claim is proven within a depth. If so, and the side that it favours is to move, the answer's move secures it. */
export function* reaches<State, Action>(
  search: MinimaxSearch<State, Action>,
  state: State,
  claim: Claim,
  depth: number,
): Generator<undefined, Answer<Action> | undefined, undefined> {
  const question = isTrivial(claim)
    ? proofWithin<State>(1)(claim.bound, 0)
    : { ...windowOf(claim), ...proofWithin<State>(depth)(claim.bound, 0) };
  const answer = yield* search.ask(state, question);
  return bearsOut(claim, answer.value) ? answer : undefined;
}

/** Whether a claim holds after a move. `question` is for the position that it leads to. */
export function* holdsAfter<State, Action>(
  search: MinimaxSearch<State, Action>,
  [state, action]: readonly [State, Action],
  claim: Claim,
  question: Partial<Question<State>>,
): Generator<undefined, boolean, undefined> {
  if (isTrivial(claim)) return true;
  const { rules } = search;
  const next = rules.apply(state, action);
  const step = rules.step(state, action, next);
  const { alpha, beta } = windowOf(claim);
  const window = { alpha: afterStep(alpha, step, -1), beta: afterStep(beta, step, 1) };
  const { value } = yield* search.evaluate(next, { ...question, ...window });
  return bearsOut(claim, step + value);
}

/** The bound that one good move gives the side to move. */
export function boundFor<State, Action>(rules: Rules<State, Action>, state: State): number {
  return rules.turn(state) === "max" ? LOWER : UPPER;
}

/** Whether a side has a move to make. */
export function isChoice<State, Action>(rules: Rules<State, Action>, state: State): boolean {
  return rules.candidates(state).length > 0 && rules.turn(state) !== "chance";
}

/** Proves a value that deepening found, if that can be done within a depth. Its own cuts may have relied on estimates. */
export function* proveWithin<State, Action>(
  search: MinimaxSearch<State, Action>,
  state: State,
  value: number,
  depth: number,
): Generator<undefined, Answer<Action> | undefined, undefined> {
  const bound = boundFor(search.rules, state);
  const move = yield* reaches(search, state, { bound, value }, depth);
  if (move === undefined || !(yield* reaches(search, state, { bound: EXACT - bound, value }, depth)))
    return undefined;
  return { ...move, value, proof: EXACT, height: depth, hasTie: true };
}
