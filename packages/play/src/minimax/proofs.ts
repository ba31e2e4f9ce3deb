import type { Rules } from "../strategy.ts";
import { above, below, ENDLESS, EXACT, LOWER, UPPER } from "./bounds.ts";
import type { Answer } from "./question.ts";
import { MinimaxSearch, type Setting } from "./search.ts";

/** Taking steps off a value rounds it, by far less than this part of the largest number on the way. */
const LINE_ROUNDING = 2 ** -44;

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
  const answer = yield* search.ask(
    state,
    isTrivial
      ? { depth: 1, horizon: bound, isStrict: true }
      : { ...window, depth, horizon: bound, isStrict: depth < ENDLESS },
  );
  return (isLower ? answer.value >= value : answer.value <= value) ? answer : undefined;
}

function boundFor<State, Action>(rules: Rules<State, Action>, state: State): number {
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

/**
 * Of the best moves, one that secures the value in the fewest moves. That number then falls with every move, so
 * play cannot go round in a circle of positions that are all won.
 */
function* quickestMove<State, Action>(
  search: MinimaxSearch<State, Action>,
  rules: Rules<State, Action>,
  proven: Answer<Action>,
): Generator<undefined, Action, undefined> {
  const own = boundFor(rules, rules.initial);
  let { action, height: enough } = proven;
  let tooFew = 0;
  // Where every line is as long as any other, the first try settles it.
  for (let depth = enough - 1; depth > tooFew; depth = (tooFew + enough) >> 1) {
    const move = yield* reaches(search, rules.initial, own, proven.value, depth);
    if (move === undefined) tooFew = depth;
    else [action, enough] = [move.action, depth];
  }
  return action;
}

/** Adds best moves to a line of one, until the game ends or chance moves. */
function* extendLine<State, Action>(
  search: MinimaxSearch<State, Action>,
  rules: Rules<State, Action>,
  proven: Answer<Action>,
  line: Action[],
): Generator<undefined, void, undefined> {
  let [state, future, rounding] = [rules.initial, proven.value, 0];
  for (;;) {
    const action = line[line.length - 1];
    const next = rules.apply(state, action);
    const step = rules.step(state, action, next);
    if (step !== 0 && Number.isFinite(future) && !(Number.isInteger(step) && Number.isSafeInteger(future)))
      rounding += LINE_ROUNDING * (Math.abs(future) + Math.abs(step));
    [state, future] = [next, future - step];
    const depth = rules.alwaysEnds ? ENDLESS : proven.height - line.length;
    if (depth <= 0 || rules.candidates(state).length === 0 || rules.turn(state) === "chance") return;
    const own = boundFor(rules, state);
    const move = yield* reaches(
      search,
      state,
      own,
      own === LOWER ? future - rounding : future + rounding,
      depth,
    );
    if (move === undefined) return;
    line.push(move.action);
  }
}

/** Reports a proven value, with a move that makes progress and the line that follows. */
export function* reportProof<State, Action>(
  setting: Setting<State, Action>,
  proven: Answer<Action>,
): Generator<undefined, void, undefined> {
  const { rules, run } = setting;
  const verdict = { score: proven.value, proven: true, depth: proven.height };
  if (rules.turn(rules.initial) === "chance") return run.report({ ...verdict, line: [] });
  const search = new MinimaxSearch(setting, run.memory);
  const line = [proven.action];
  if (proven.hasTie && !rules.alwaysEnds) {
    run.report({ ...verdict, proven: false, line });
    line[0] = yield* quickestMove(search, rules, proven);
  }
  run.report({ ...verdict, line });
  yield* extendLine(search, rules, proven, line);
}
