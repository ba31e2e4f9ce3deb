import { takeTurns } from "@grid/search/toolkit";
import { endOfSecondSearch, INDUCTION_SHARE } from "../policy.ts";
import { attempt } from "./attempt.ts";
import { backwardInduction } from "./backward-induction.ts";
import { claimOf, extendLine } from "./best-line.ts";
import { depthAfter, ENDLESS } from "./bounds.ts";
import { findPace, needsPace } from "./pace.ts";
import { boundFor, holdsAfter, isChoice, proofWithin, reaches, type Standard } from "./proofs.ts";
import { type Answer, movesOf } from "./question.ts";
import { MinimaxSearch } from "./search.ts";
import { movesInOrder, type Setting } from "./setting.ts";
import type { Subject } from "./subject.ts";

type Steps<Result = void> = Generator<undefined, Result, undefined>;

/** A proof whose move makes progress. */
interface Progress<Action> {
  readonly answer: Answer<Action>;
  /** Best play keeps to this many moves, or it is `ENDLESS` and any best play ends. */
  readonly height: number;
  /** Moves that are too few for the side to move to secure the value. */
  readonly tooFew?: number;
}

/** Records that a subject's value is proven. That of a move is reported at once, since no move of it is promised. */
export function noteProof<State, Action>(
  setting: Setting<State, Action>,
  subject: Subject<State, Action>,
  proof: Answer<Action>,
): void {
  subject.proof = proof;
  if (subject.ply === 0) return;
  subject.judge({ score: proof.value, proven: true, line: movesOf(proof.line), depth: proof.height });
  setting.report();
}

/**
 * Of the best moves, one that secures the value in the fewest moves. That number then falls with every move, so
 * play cannot go round in a circle of positions that are all won.
 */
function* quickestMove<State, Action>(
  setting: Setting<State, Action>,
  subject: Subject<State, Action>,
  proof: Answer<Action>,
): Steps<Progress<Action>> {
  if (!proof.hasTie) return { answer: proof, height: proof.height };
  const search = new MinimaxSearch(setting, setting.run.memory);
  const claim = { bound: boundFor(setting.rules, subject.state), value: proof.value };
  let answer = proof;
  let tooFew = setting.hasChance ? 0 : subject.tooFewFor(claim.bound, claim.value);
  // Where every line is as long as any other, the first try settles it.
  for (let depth = answer.height - 1; depth > tooFew; depth = (tooFew + answer.height) >> 1) {
    const move = yield* reaches(search, subject.state, claim, depth);
    if (move === undefined) tooFew = depth;
    else answer = { ...move, value: proof.value, height: depth };
  }
  return { answer, height: proof.height, tooFew };
}

/** The first move in the seed's order that is proven to be as good. */
function* drawEqualMove<State, Action>(
  setting: Setting<State, Action>,
  subject: Subject<State, Action>,
  { action: best, value }: Answer<Action>,
  standard: Standard<State>,
): Steps<Action> {
  const { state } = subject;
  const claim = { bound: boundFor(setting.rules, state), value };
  const until = endOfSecondSearch(setting.run);
  for (const action of movesInOrder(setting, subject)) {
    if (action === best) break;
    const check = (newSearch: () => MinimaxSearch<State, Action>): Steps<boolean> =>
      holdsAfter(newSearch(), [state, action], claim, standard(claim.bound, 1));
    if (yield* attempt(setting, check, until)) return action;
  }
  return best;
}

/** Finds the move and the line by searches that prune, and reports each as it comes. */
function* reportBySearch<State, Action>(
  setting: Setting<State, Action>,
  subject: Subject<State, Action>,
  proof: Answer<Action>,
): Steps<true> {
  const { rules, run } = setting;
  const { state, ply } = subject;
  const { value, height: depth } = proof;
  const report = (action: Action): Action[] => {
    const line = subject.judge({ score: value, proven: true, line: [action], depth });
    setting.report();
    return line;
  };
  const progress = rules.alwaysEnds
    ? { answer: proof, height: ENDLESS }
    : yield* quickestMove(setting, subject, proof);
  const { answer } = progress;
  report(answer.action);

  const standard = proofWithin<State>(Math.min(ENDLESS, run.maxDepth - ply));
  const tooFew = boundFor(rules, state) === subject.leadWith(value) ? progress.tooFew : undefined;
  if (yield* findPace(setting, subject, { answer, depth, proven: true, standard, tooFew })) return true;
  const isDrawn = run.seed !== undefined && ply === 0;
  const line = report(isDrawn ? yield* drawEqualMove(setting, subject, answer, standard) : answer.action);
  const search = new MinimaxSearch(setting, run.memory);
  yield* extendLine(rules, { state, future: value, rounding: 0, ply: 0 }, line, function* (place) {
    const left = depthAfter(progress.height, place.ply);
    const claim = claimOf(place, boundFor(rules, place.state));
    return left === 0 ? undefined : yield* reaches(search, place.state, claim, left);
  });
  return true;
}

/**
 * Reports a proven value, with a move that makes progress at the best pace, and the line that follows. Counting moves
 * is cheap where a position has one distance from the start, and visiting all positions is cheap where they are few.
 */
export function* reportProof<State, Action>(
  setting: Setting<State, Action>,
  subject: Subject<State, Action>,
  proof: Answer<Action>,
): Steps {
  const { rules, run } = setting;
  const { value: score, height: depth } = proof;
  const hasPace = needsPace(setting, subject, score);
  if (!isChoice(rules, subject.state)) {
    const isOver = hasPace && rules.candidates(subject.state).length === 0;
    subject.judge({ score, proven: true, line: [], depth, movesLeft: isOver ? 0 : undefined });
    return setting.report();
  }
  if (subject.ply === 0) subject.judge({ score, proven: false, line: [proof.action], depth });
  setting.report();
  const visitsAll = rules.has.key && (hasPace || !rules.alwaysEnds);
  const found = yield* takeTurns<true | { line: Action[]; isPaced: boolean }>(run.turns, [
    { name: "search", share: 1 - INDUCTION_SHARE, steps: reportBySearch(setting, subject, proof) },
    {
      name: "induction",
      share: visitsAll ? INDUCTION_SHARE : 0,
      steps: backwardInduction(setting, subject, score),
    },
  ]);
  if (found === true || found === undefined) return;
  const { line, isPaced } = found;
  subject.judge({ score, proven: true, line, depth, movesLeft: isPaced ? line.length : undefined });
  setting.report();
}
