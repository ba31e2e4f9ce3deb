import { isOutOfMemory, KeyTable, MemoryAccount, type PackedKey } from "@grid/search/toolkit";
import type { Rules } from "../strategy.ts";
import { EXACT } from "./bounds.ts";
import { proveWithin } from "./proofs.ts";
import type { Answer } from "./question.ts";
import { MinimaxSearch, type Setting } from "./search.ts";

/** From this depth on, a pass that cost little more than the last is followed by one half as deep again. */
const LEAPS_FROM = 16;
/** With a deadline, positions less likely than this are left out, until that is all that stops a pass. */
const FIRST_MIN_LIKELIHOOD = 1e-4;
const LIKELIHOOD_FALL = 16;
const CENSUS_SHARE = 1 / 16;
/** An average has settled once a deeper pass moves it by less than this part, or after this many extra moves. */
const SETTLED = 1e-9;
const DEPTH_TO_SETTLE = 1024;

export interface DeepeningOptions {
  /** The option of `expectimax`: a `minLikelihood` that stays as it is. */
  readonly cutoff: number | undefined;
  /** Whether passes without a proof are reported. */
  readonly reportsGuesses: boolean;
  /** What the other searches have learnt of the game. */
  readonly facts: { readonly repeats: boolean; readonly hasChance: boolean };
}

/** Whether a side's move is followed by chance's. Then a pass must add two moves to see a new choice. */
function alternatesWithChance<State, Action>(rules: Rules<State, Action>): boolean {
  const next = rules.apply(rules.initial, rules.candidates(rules.initial)[0]);
  return rules.candidates(next).length > 0 && rules.turn(next) === "chance";
}

/** Counts the different positions that a search opens from now on. The count is `Infinity` once they fill their memory. */
function countPositions<State, Action>(
  search: MinimaxSearch<State, Action>,
  { run }: Setting<State, Action>,
): () => number {
  const account = new MemoryAccount(run.memory, CENSUS_SHARE * (run.memory.limit ?? Infinity));
  let keys: KeyTable | undefined;
  const enter = (key: PackedKey): void => {
    try {
      keys ??= new KeyTable(account);
      if (keys.find(key) < 0) keys.add(key);
    } catch (thrown) {
      if (!isOutOfMemory(thrown)) throw thrown;
      search.watcher = undefined;
      account.releaseAll();
    }
  };
  search.watcher = { enter };
  return () => (search.watcher === undefined ? Infinity : (keys?.size ?? 0));
}

function lineOf<Action>({ action, reply }: Answer<Action>): Action[] {
  const line = [action];
  for (let rest = reply; rest !== undefined; rest = rest.rest) line.push(rest.action);
  return line;
}

/**
 * Iterative deepening. It returns a proven answer, or `undefined` once looking deeper is not allowed or cannot help.
 * It cuts no repetition, so no value depends on the path to its position.
 */
export function* deepen<State, Action>(
  setting: Setting<State, Action>,
  { cutoff: fixedLikelihood, reportsGuesses, facts }: DeepeningOptions,
): Generator<undefined, Answer<Action> | undefined, undefined> {
  const { rules, run } = setting;
  const { initial } = rules;
  const { maxDepth, hasDeadline } = run;
  const search = new MinimaxSearch(setting, run.memory);
  const isChoice = rules.turn(initial) !== "chance";
  const isStrict = maxDepth < Infinity;
  const increment = alternatesWithChance(rules) || (isStrict && !hasDeadline) ? 2 : 1;
  let depth = isStrict && increment === 2 ? 2 - (maxDepth % 2) : 1;
  let minLikelihood = fixedLikelihood ?? (hasDeadline && !isStrict ? FIRST_MIN_LIKELIHOOD : 0);
  let last: { answer: Answer<Action>; work: number; positions: number } | undefined;
  let count: (() => number) | undefined;

  for (;;) {
    if (facts.repeats) count ??= countPositions(search, setting);
    const expandedBefore = search.expanded;
    const answer = yield* search.ask(initial, { depth, isStrict, minLikelihood, first: last?.answer.index });
    if (answer.proof === EXACT) return answer;
    if (reportsGuesses)
      run.report({ score: answer.value, proven: false, line: isChoice ? lineOf(answer) : [], depth });
    const isOnlyUnlikelyLeft = search.hasMetUnlikely && !search.hasMetHorizon;
    if (depth >= maxDepth || (isOnlyUnlikelyLeft && fixedLikelihood !== undefined)) return undefined;
    if (isOnlyUnlikelyLeft) minLikelihood /= LIKELIHOOD_FALL;

    // A proof passes no position twice, so one that is deeper than there are positions is not to be had.
    const positions = count?.() ?? Infinity;
    if (last !== undefined && positions === last.positions && positions < Infinity) {
      const hasSettled = Math.abs(answer.value - last.answer.value) <= SETTLED * Math.abs(answer.value);
      const isDone = facts.hasChance
        ? (hasSettled && depth >= LEAPS_FROM) || depth > positions + DEPTH_TO_SETTLE
        : depth > positions;
      if (isDone) return yield* proveWithin(search, rules, answer.value, depth);
    }
    const work = search.expanded - expandedBefore;
    const leaps = last !== undefined && !search.hasMetUnlikely && depth >= LEAPS_FROM && work < 2 * last.work;
    depth = Math.min(maxDepth, depth + (leaps ? 2 * (depth >> 2) : increment));
    last = { answer, work, positions };
  }
}
