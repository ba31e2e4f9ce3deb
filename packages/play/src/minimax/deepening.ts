import { isOutOfMemory, KeyTable, MemoryAccount, type PackedKey } from "@grid/search/toolkit";
import type { Rules } from "../strategy.ts";
import { depthAfter, isExact } from "./bounds.ts";
import { isChoice, proveWithin } from "./proofs.ts";
import type { Question } from "./question.ts";
import { noteProof } from "./report-proof.ts";
import { MinimaxSearch } from "./search.ts";
import type { Setting } from "./setting.ts";
import type { Subject } from "./subject.ts";

/** From this depth on, a pass that cost little more than the last is followed by one half as deep again. */
const LEAPS_FROM = 16;
/** With a deadline, positions less likely than this are left out, until that is all that stops a pass. */
const FIRST_MIN_LIKELIHOOD = 1e-4;
const LIKELIHOOD_FALL = 16;
const CENSUS_SHARE = 1 / 16;
/** An average has settled once a deeper pass moves it by less than this part, or after this many extra moves. */
const SETTLED = 1e-9;
const DEPTH_TO_SETTLE = 1024;

/** What one pass asks, as of the initial position. */
export type Pass = Pick<Question<unknown>, "depth" | "isStrict" | "minLikelihood">;

export interface DeepeningOptions<State, Action> {
  /** The option of `expectimax`: a `minLikelihood` that stays as it is. */
  readonly cutoff: number | undefined;
  /** Positions to search besides the subjects. */
  readonly watched: readonly Subject<State, Action>[];
  /** Called with the score and index of each move that beats those that the pass has tried before it. */
  duringPass?(subject: Subject<State, Action>, pass: Pass, score: number, index: number): void;
  /** Called once each has its `guess`, unless all subjects are proven. */
  afterPass(search: MinimaxSearch<State, Action>, pass: Pass): Generator<undefined, void, undefined>;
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

/** Searches each position that is not proven, and returns `true` as soon as all subjects are. */
function* searchAll<State, Action>(
  setting: Setting<State, Action>,
  search: MinimaxSearch<State, Action>,
  { watched, duringPass }: DeepeningOptions<State, Action>,
  pass: Pass,
): Generator<undefined, boolean, undefined> {
  const { subjects } = setting;
  for (const [index, subject] of [...subjects, ...watched].entries()) {
    if (!subject.proof) {
      const depth = depthAfter(pass.depth, subject.ply);
      const first = subject.guess?.index;
      const onBetterMove = (value: number, at: number): void => duringPass?.(subject, pass, value, at);
      const found = yield* search.ask(subject.state, { ...pass, depth, first, onBetterMove });
      // Forcing moves or the game's bounds may settle a position at depth 0, but a proof needs its move.
      const answer = depth === 0 && isChoice(setting.rules, subject.state) ? { ...found, proof: 0 } : found;
      subject.notePass(depth, answer);
      if (isExact(answer.proof) && !subject.proof) noteProof(setting, subject, answer);
    }
    if (index === subjects.length - 1 && subjects.every(({ proof }) => proof)) return true;
  }
  return false;
}

/** Proves what it can of the guesses, and returns `true` if that is all of them. */
function* proveAll<State, Action>(
  setting: Setting<State, Action>,
  search: MinimaxSearch<State, Action>,
  depth: number,
): Generator<undefined, true | undefined, undefined> {
  for (const subject of setting.subjects) {
    if (subject.proof || !subject.guess) continue;
    const proof = yield* proveWithin(search, subject.state, subject.guess.value, depth);
    if (proof) noteProof(setting, subject, proof);
  }
  return setting.subjects.every(({ proof }) => proof) || undefined;
}

/**
 * Iterative deepening. It returns `true` once every subject is proven, or `undefined` once looking deeper is not
 * allowed or cannot help. It cuts no repetition, so no value depends on the path to its position.
 */
export function* deepen<State, Action>(
  setting: Setting<State, Action>,
  options: DeepeningOptions<State, Action>,
): Generator<undefined, true | undefined, undefined> {
  const { cutoff: fixedLikelihood, afterPass } = options;
  const { rules, run, subjects } = setting;
  const { maxDepth, hasDeadline } = run;
  const search = new MinimaxSearch(setting, run.memory);
  const isStrict = maxDepth < Infinity;
  const increment = alternatesWithChance(rules) || (isStrict && !hasDeadline) ? 2 : 1;
  let depth = isStrict && increment === 2 ? 2 - (maxDepth % 2) : 1;
  let minLikelihood = fixedLikelihood ?? (hasDeadline && !isStrict ? FIRST_MIN_LIKELIHOOD : 0);
  let last: { values: number[]; work: number; positions: number } | undefined;
  let count: (() => number) | undefined;

  for (;;) {
    if (setting.repeats) count ??= countPositions(search, setting);
    const expandedBefore = search.expanded;
    const pass = { depth, isStrict, minLikelihood };
    search.hasMetHorizon = false;
    search.hasMetUnlikely = false;
    if (yield* searchAll(setting, search, options, pass)) return true;
    const { hasMetHorizon, hasMetUnlikely } = search;
    const work = search.expanded - expandedBefore;
    yield* afterPass(search, pass);
    const isOnlyUnlikelyLeft = hasMetUnlikely && !hasMetHorizon;
    if (depth >= maxDepth || (isOnlyUnlikelyLeft && fixedLikelihood !== undefined)) return undefined;
    if (isOnlyUnlikelyLeft) minLikelihood /= LIKELIHOOD_FALL;

    // A proof passes no position twice, so one that is deeper than there are positions is not to be had.
    const positions = count?.() ?? Infinity;
    const values = subjects.map(({ guess }) => guess?.value ?? 0);
    if (last !== undefined && positions === last.positions && positions < Infinity) {
      const hasSettled = last.values.every(
        (value, at) => Math.abs(values[at] - value) <= SETTLED * Math.abs(values[at]),
      );
      const isDone = setting.hasChance
        ? (hasSettled && depth >= LEAPS_FROM) || depth > positions + DEPTH_TO_SETTLE
        : depth > positions;
      if (isDone) return yield* proveAll(setting, search, depth);
    }
    const leaps = last !== undefined && !hasMetUnlikely && depth >= LEAPS_FROM && work < 2 * last.work;
    depth = Math.min(maxDepth, depth + (leaps ? 2 * (depth >> 2) : increment));
    last = { values, work, positions };
  }
}
