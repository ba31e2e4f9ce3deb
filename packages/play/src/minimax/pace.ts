// Pace: of the moves that score alike, the side that is ahead takes the one that ends the game soonest, and the other
// side the one that ends it last. So it is the fewest moves in which the leader can force the end with that score.
import { endOfSecondSearch } from "../policy.ts";
import { attempt, giveUp } from "./attempt.ts";
import { claimOf, extendLine, type Place } from "./best-line.ts";
import { above, below, EXACT, isEnded, LOWER } from "./bounds.ts";
import { boundFor, holdsAfter, isChoice, type Standard } from "./proofs.ts";
import type { Answer, Overtime } from "./question.ts";
import type { MinimaxSearch } from "./search.ts";
import { movesInOrder, type Setting } from "./setting.ts";
import type { Subject } from "./subject.ts";

type Steps<Result = void> = Generator<undefined, Result, undefined>;

/** From this many moves on, a try that cost little more than the last is followed by one half as long again. */
const LEAPS_FROM = 16;
const LONGEST_GAME = 2 ** 20;

/** A subject's score, and how it was found. */
export interface Ending<State, Action> {
  readonly answer: Pick<Answer<Action>, "value" | "proof" | "height" | "action">;
  readonly depth: number;
  readonly proven: boolean;
  /** What it takes for a move to be as good as the best. */
  readonly standard: Standard<State>;
  /** Moves that are known to be too few for the leader. Default: what deepening has shown. */
  readonly tooFew?: number;
  /** The moves to choose among. Default: the candidates. */
  readonly moves?: readonly Action[];
}

class PaceSearch<State, Action> {
  /** The verdict's line, once a move has been chosen. */
  line: Action[] | undefined = undefined;
  private readonly setting: Setting<State, Action>;
  private readonly subject: Subject<State, Action>;
  private readonly ending: Ending<State, Action>;
  private readonly start: Place<State>;
  private readonly moves: readonly Action[];
  /** The bound that favours the leader, and whether that side is to move. */
  private readonly lead: number;
  private readonly leads: boolean;
  /** The pace is above the one, and at most the other. */
  private tooFew = 0;
  private enough = Infinity;
  /** Set once only best play counts: it judges a game that is not over in time. */
  private referee: MinimaxSearch<State, Action> | undefined = undefined;

  constructor(
    setting: Setting<State, Action>,
    subject: Subject<State, Action>,
    ending: Ending<State, Action>,
  ) {
    this.setting = setting;
    this.subject = subject;
    this.ending = ending;
    this.start = { state: subject.state, future: ending.answer.value, rounding: 0, ply: 0 };
    this.moves = ending.moves ?? movesInOrder(setting, subject);
    this.lead = subject.leadWith(ending.answer.value);
    this.leads = boundFor(setting.rules, subject.state) === this.lead;
  }

  /** The pace against any defence. It returns whether there is one. */
  *againstAnyDefence(search: MinimaxSearch<State, Action>): Steps<boolean> {
    const { answer, tooFew = this.subject.tooFewFor(this.lead, answer.value) } = this.ending;
    if (isEnded(answer.proof, this.lead)) {
      this.enough = answer.height;
      if (this.leads) this.choose(answer.action);
    }
    yield* this.narrow(search, this.leads ? tooFew : -1, this.leads ? tooFew + 1 : tooFew);
    return this.enough < Infinity;
  }

  /** Whether the side that is behind might put off the end by a move that lowers its score, which does not count. */
  get mayDelayAtACost(): boolean {
    const { rules } = this.setting;
    const { state, future } = this.start;
    const limit = this.lead === LOWER ? rules.atMost(state) : rules.atLeast(state);
    return Number.isFinite(future) && (rules.alwaysEnds || limit !== future);
  }

  /** The pace against best play alone. */
  *againstBestDefence(search: MinimaxSearch<State, Action>, referee: MinimaxSearch<State, Action>): Steps {
    this.referee = referee;
    yield* this.narrow(search, this.leads ? 0 : -1, this.enough - 1);
  }

  /** Follows the move with the rest of the game. */
  *extend(search: MinimaxSearch<State, Action>, referee: MinimaxSearch<State, Action>): Steps {
    this.referee &&= referee;
    if (this.line)
      yield* extendLine(this.setting.rules, this.start, this.line, (place) => this.next(search, place));
  }

  private *next(
    search: MinimaxSearch<State, Action>,
    place: Place<State>,
  ): Steps<{ action: Action } | undefined> {
    const { rules } = this.setting;
    const [moves, left] = [rules.candidates(place.state), this.enough - place.ply];
    if (boundFor(rules, place.state) === this.lead) return yield* this.decider(search, place, moves, left);
    // Where scores differ by rounding alone, there may be no move that delays so long.
    return (
      (yield* this.decider(search, place, moves, left - 1)) ?? (yield* this.decider(search, place, moves, 0))
    );
  }

  /** Closes in on the pace from below, where tries are cheap, and by bisection once one has succeeded. */
  private *narrow(search: MinimaxSearch<State, Action>, tooFew: number, firstTry: number): Steps {
    const { run } = this.setting;
    const most = Math.min(LONGEST_GAME, run.maxDepth - this.subject.ply);
    // The leader's move comes from a try that succeeds, and the first in the seed's order is wanted.
    let ceiling = Math.min(most + 1, this.enough + Number(this.leads && run.seed !== undefined));
    let [next, lastWork, hasSucceeded] = [firstTry, 0, false];
    this.tooFew = tooFew;
    while (ceiling - this.tooFew > 1) {
      const within = hasSucceeded ? (this.tooFew + ceiling) >> 1 : Math.min(next, ceiling - 1);
      const expandedBefore = search.expanded;
      const move = yield* this.decider(search, this.start, this.moves, within);
      if ((move !== undefined) === this.leads) [this.enough, ceiling, hasSucceeded] = [within, within, true];
      else this.tooFew = within;
      if (move) this.choose(move.action);
      const work = search.expanded - expandedBefore;
      next = within + (within >= LEAPS_FROM && work <= 2 * lastWork ? within >> 1 : 2);
      lastWork = work;
    }
    if (this.line) this.choose(this.line[this.subject.ply]);
  }

  /** The leader's first move that ends the game in time, or the other side's first best move that keeps it from ending. */
  private *decider(
    search: MinimaxSearch<State, Action>,
    place: Place<State>,
    moves: readonly Action[],
    within: number,
  ): Steps<{ action: Action } | undefined> {
    const { lead } = this;
    const { state, ply } = place;
    if (ply > 0 && moves.length === 1) return { action: moves[0] };
    const leads = boundFor(this.setting.rules, state) === lead;
    const overtime = this.referee && this.overtimeBy(this.referee, place);
    const race = { depth: within - 1, horizon: lead, isStrict: true, mustEnd: true, overtime };
    const defence = EXACT - lead;
    const standard = this.ending.standard(defence, ply + 1);
    for (const action of moves) {
      const isInTime = within > 0 && (yield* holdsAfter(search, [state, action], claimOf(place, lead), race));
      if (
        leads
          ? isInTime
          : !isInTime && (yield* holdsAfter(search, [state, action], claimOf(place, defence), standard))
      )
        return { action };
    }
    return undefined;
  }

  /** A game that is not over in time still counts if the leader gets more from it, by more than rounding. */
  private overtimeBy(
    referee: MinimaxSearch<State, Action>,
    { ply, rounding }: Place<State>,
  ): Overtime<State> {
    const { lead, ending } = this;
    return function* (state, { alpha, beta, ply: deeper }): Steps<number> {
      const [low, high] = [alpha - 2 * rounding, beta + 2 * rounding];
      const window = lead === LOWER ? { alpha: high, beta: above(high) } : { alpha: below(low), beta: low };
      const { value } = yield* referee.evaluate(state, {
        ...ending.standard(lead, ply + 1 + deeper),
        ...window,
      });
      return (lead === LOWER ? value > high : value >= low) ? beta : alpha;
    };
  }

  private choose(action: Action): void {
    const { answer, depth, proven } = this.ending;
    // While this search waited for its turn, another may have found the proof.
    if (!proven && this.subject.proof) giveUp();
    const movesLeft = this.enough < Infinity ? this.enough : undefined;
    this.line = this.subject.judge({ score: answer.value, proven, line: [action], depth, movesLeft });
    this.setting.report();
  }
}

/** Whether moves of this score may differ in pace. */
export function needsPace<State, Action>(
  { rules, hasChance }: Setting<State, Action>,
  subject: Subject<State, Action>,
  value: number,
): boolean {
  return !hasChance && !rules.countsMoves && subject.leadWith(value) !== 0;
}

/** Gives a subject the move, the line and the `movesLeft` of its pace. It returns whether the game has one. */
export function* findPace<State, Action>(
  setting: Setting<State, Action>,
  subject: Subject<State, Action>,
  ending: Ending<State, Action>,
): Steps<boolean> {
  const { rules, run } = setting;
  if (!needsPace(setting, subject, ending.answer.value) || !isChoice(rules, subject.state)) return false;
  const pace = new PaceSearch(setting, subject, ending);
  const until = endOfSecondSearch(run);
  const withoutChance = { ...setting, onChance: giveUp };
  if (!(yield* attempt(withoutChance, (newSearch) => pace.againstAnyDefence(newSearch()), until)))
    return false;
  if (ending.proven && pace.mayDelayAtACost)
    yield* attempt(withoutChance, (newSearch) => pace.againstBestDefence(newSearch(), newSearch()), until);
  yield* attempt(withoutChance, (newSearch) => pace.extend(newSearch(), newSearch()), until);
  return true;
}
