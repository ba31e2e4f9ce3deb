import { takeTurns } from "@grid/search/toolkit";
import { ENDING_SHARE } from "../policy.ts";
import type { Rules } from "../strategy.ts";
import { alwaysEnds } from "./always-ends.ts";
import { ENDLESS, LOWER } from "./bounds.ts";
import { boundFor, reaches } from "./proofs.ts";
import type { Answer } from "./question.ts";
import { MinimaxSearch, type Setting } from "./search.ts";

/** Taking steps off a value rounds it, by far less than this part of the largest number on the way. */
const LINE_ROUNDING = 2 ** -44;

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

/** Adds best moves to a line of one, until the game ends or chance moves. They keep to `height`, which may be `ENDLESS`. */
function* extendLine<State, Action>(
  search: MinimaxSearch<State, Action>,
  rules: Rules<State, Action>,
  { value, height }: Pick<Answer<Action>, "value" | "height">,
  line: Action[],
): Generator<undefined, void, undefined> {
  let [state, future, rounding] = [rules.initial, value, 0];
  for (;;) {
    const action = line[line.length - 1];
    const next = rules.apply(state, action);
    const step = rules.step(state, action, next);
    if (step !== 0 && Number.isFinite(future) && !(Number.isInteger(step) && Number.isSafeInteger(future)))
      rounding += LINE_ROUNDING * (Math.abs(future) + Math.abs(step));
    [state, future] = [next, future - step];
    const depth = height === ENDLESS ? ENDLESS : height - line.length;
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

/** Reports a proof in a game that may have cycles. */
function* reportQuickest<State, Action>(
  setting: Setting<State, Action>,
  proven: Answer<Action>,
): Generator<undefined, "reported", undefined> {
  const { rules, run } = setting;
  const search = new MinimaxSearch(setting, run.memory);
  const line = [proven.hasTie ? yield* quickestMove(search, rules, proven) : proven.action];
  run.report({ score: proven.value, proven: true, line, depth: proven.height });
  yield* extendLine(search, rules, proven, line);
  return "reported";
}

function* showEnding<State, Action>({
  rules,
  run,
}: Setting<State, Action>): Generator<undefined, "ends" | undefined, undefined> {
  return rules.has.key && (yield* alwaysEnds(rules, run)) ? "ends" : undefined;
}

/** Reports a proven value, with a move that makes progress and the line that follows. */
export function* reportProof<State, Action>(
  setting: Setting<State, Action>,
  proven: Answer<Action>,
): Generator<undefined, void, undefined> {
  const { rules, run } = setting;
  const { value, height } = proven;
  const isChoice = rules.turn(rules.initial) !== "chance";
  const line = isChoice ? [proven.action] : [];
  if (isChoice && !rules.alwaysEnds) {
    run.report({ score: value, proven: false, line, depth: height });
    // Counting moves is cheap where a position has one distance from the start, and visiting all positions is cheap
    // where they are few.
    const outcome = yield* takeTurns<"reported" | "ends">(run.turns, [
      { name: "quickest", share: 1 - ENDING_SHARE, steps: reportQuickest(setting, proven) },
      { name: "ending", share: ENDING_SHARE, steps: showEnding(setting) },
    ]);
    if (outcome === "reported") return;
  }
  run.report({ score: value, proven: true, line, depth: height });
  if (isChoice)
    yield* extendLine(new MinimaxSearch(setting, run.memory), rules, { value, height: ENDLESS }, line);
}
