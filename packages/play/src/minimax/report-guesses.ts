import { depthAfter, isEnded } from "./bounds.ts";
import type { Pass } from "./deepening.ts";
import { findPace } from "./pace.ts";
import { boundFor, holdsAfter, isChoice, type Standard } from "./proofs.ts";
import { type Answer, movesOf } from "./question.ts";
import type { MinimaxSearch } from "./search.ts";
import { movesInOrder, type Setting } from "./setting.ts";
import type { Subject } from "./subject.ts";

/** What became of one subject in a pass. */
class Guess<State, Action> {
  private readonly setting: Setting<State, Action>;
  private readonly search: MinimaxSearch<State, Action>;
  private readonly subject: Subject<State, Action>;
  private readonly answer: Answer<Action>;
  private readonly depth: number;
  private readonly standard: Standard<State>;
  private isPaced = false;

  constructor(
    setting: Setting<State, Action>,
    search: MinimaxSearch<State, Action>,
    subject: Subject<State, Action>,
    pass: Pass,
  ) {
    this.setting = setting;
    this.search = search;
    this.subject = subject;
    this.answer = subject.guess as Answer<Action>;
    this.depth = depthAfter(pass.depth, subject.ply);
    this.standard = (_, ply) => ({ ...pass, depth: depthAfter(this.depth, ply) });
  }

  /** Whether the pace that an earlier pass found still stands. */
  *checkPace(): Generator<undefined, void, undefined> {
    const { subject, answer } = this;
    const { verdict, ply, state } = subject;
    if (verdict?.movesLeft === undefined || verdict.score !== subject.step + answer.value) return;
    const isAhead = boundFor(this.setting.rules, state) === subject.leadWith(answer.value);
    this.isPaced = verdict.line.length > ply && (isAhead || (yield* this.isBest(verdict.line[ply])));
  }

  judge(): void {
    const { subject, answer, depth } = this;
    if (this.isPaced && subject.verdict) subject.verdict = { ...subject.verdict, depth: depth + subject.ply };
    else subject.judge({ score: answer.value, proven: false, line: movesOf(answer.line), depth });
  }

  /** Chooses among the moves that score alike: by pace if an ending was seen, and otherwise by the seed. */
  *breakTies(): Generator<undefined, void, undefined> {
    const { setting, subject, answer, depth, standard } = this;
    if (this.isPaced) return;
    const hasEnding = isEnded(answer.proof, subject.leadWith(answer.value));
    if (hasEnding && (yield* findPace(setting, subject, { answer, depth, standard, proven: false }))) return;
    if (setting.run.seed === undefined || subject.ply > 0 || !isChoice(setting.rules, subject.state)) return;
    for (const action of movesInOrder(setting, subject)) {
      if (action === answer.action) return;
      if (!(yield* this.isBest(action))) continue;
      subject.judge({ score: answer.value, proven: false, line: [action], depth });
      return setting.report();
    }
  }

  private isBest(action: Action): Generator<undefined, boolean, undefined> {
    const { state } = this.subject;
    const bound = boundFor(this.setting.rules, state);
    return holdsAfter(
      this.search,
      [state, action],
      { bound, value: this.answer.value },
      this.standard(bound, 1),
    );
  }
}

/** Reports what a pass of deepening found, for all subjects at once. */
export function* reportGuesses<State, Action>(
  setting: Setting<State, Action>,
  search: MinimaxSearch<State, Action>,
  pass: Pass,
): Generator<undefined, void, undefined> {
  const open = setting.subjects.filter(({ proof }) => !proof);
  const guesses = open.map((subject) => new Guess(setting, search, subject, pass));
  for (const guess of guesses) yield* guess.checkPace();
  for (const [index, guess] of guesses.entries()) if (!open[index].proof) guess.judge();
  setting.report();
  for (const [index, guess] of guesses.entries()) if (!open[index].proof) yield* guess.breakTies();
}

/** A pass tries the last one's move first, so a move that beats it is worth playing though the pass is cut short. */
export function reportBetterMove<State, Action>(
  setting: Setting<State, Action>,
  subject: Subject<State, Action>,
  { isStrict }: Pass,
  score: number,
  index: number,
): void {
  const { verdict, proof, ply, state } = subject;
  if (isStrict || ply > 0 || proof || verdict === undefined || verdict.movesLeft !== undefined) return;
  subject.judge({
    score,
    proven: false,
    line: [setting.rules.candidates(state)[index]],
    depth: verdict.depth,
  });
  setting.report();
}
