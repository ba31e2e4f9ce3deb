import { attempt } from "./attempt.ts";
import { above, ENDLESS, EXACT, LOWER, UPPER } from "./bounds.ts";
import { boundFor, isChoice, reaches } from "./proofs.ts";
import type { Answer } from "./question.ts";
import { noteProof } from "./report-proof.ts";
import type { MinimaxSearch } from "./search.ts";
import type { Setting } from "./setting.ts";

/** Closes in on a value between the game's bounds with null windows, which prune the most. */
function* bisect<State, Action>(
  search: MinimaxSearch<State, Action>,
  state: State,
): Generator<undefined, Answer<Action>, undefined> {
  const { rules } = search;
  let [low, high, height] = [rules.atLeast(state), rules.atMost(state), 0];
  const even = low / 2 + high / 2;
  while (low < high) {
    // A guess far from even is the quickest to refute, and leaves entries for the closer ones.
    const middle = low / 2 + high / 2;
    const guess =
      middle <= even ? Math.min(middle, low / 2 + even / 2) : Math.max(middle, high / 2 + even / 2);
    const alpha = guess < high ? guess : low;
    const answer = yield* search.ask(state, { alpha, beta: above(alpha) });
    if (answer.proof & LOWER) low = Math.max(low, answer.value);
    if (answer.proof & UPPER) high = Math.min(high, answer.value);
    height = Math.max(height, answer.height);
  }
  const move = yield* reaches(search, state, { bound: boundFor(rules, state), value: low }, ENDLESS);
  if (move === undefined) return yield* search.ask(state, {});
  return { ...move, value: low, proof: EXACT, height: Math.max(height, move.height), hasTie: true };
}

/** Searches each subject to the end of the game, and returns `true` once all are proven. */
export function* solveExactly<State, Action>(
  setting: Setting<State, Action>,
): Generator<undefined, true | undefined, undefined> {
  const { rules, subjects } = setting;
  for (const subject of subjects) {
    if (subject.proof) continue;
    const { state } = subject;
    const isBounded = Number.isFinite(rules.atMost(state) - rules.atLeast(state));
    const bisects = isBounded && rules.has.key && isChoice(rules, state);
    const proof = yield* attempt(setting, (newSearch) =>
      bisects ? bisect(newSearch(), state) : newSearch().ask(state, {}),
    );
    if (proof && !subject.proof) noteProof(setting, subject, proof);
  }
  return subjects.every(({ proof }) => proof) || undefined;
}
