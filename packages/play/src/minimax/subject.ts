import type { Rules, Verdict } from "../strategy.ts";
import { LOWER, UPPER } from "./bounds.ts";
import type { Answer } from "./question.ts";

/** A position whose value is sought: the initial one, or the one after a move of it. */
export class Subject<State, Action> {
  readonly state: State;
  /** The move to it, if any, and its step. */
  readonly path: readonly Action[];
  readonly step: number;
  /** What can be said so far, as seen from the initial position. */
  verdict: Verdict<Action> | undefined = undefined;
  /** The answer of the last pass of deepening, and the one that proved its value. */
  guess: Answer<Action> | undefined = undefined;
  proof: Answer<Action> | undefined = undefined;
  private readonly passes: { readonly depth: number; readonly value: number }[] = [];

  constructor(state: State, path: readonly Action[], step: number) {
    this.state = state;
    this.path = path;
    this.step = step;
  }

  static after<State, Action>(rules: Rules<State, Action>, action: Action): Subject<State, Action> {
    const state = rules.apply(rules.initial, action);
    return new Subject(state, [action], rules.step(rules.initial, action, state));
  }

  /** Moves from the initial position. */
  get ply(): number {
    return this.path.length;
  }

  /** Gives it a verdict, as seen from itself. It returns the line, which may be added to. */
  judge({ score, proven, line, depth, movesLeft }: Verdict<Action>): Action[] {
    const { ply } = this;
    const whole = [...this.path, ...line];
    const verdict = { score: this.step + score, proven, line: whole, depth: depth + ply };
    this.verdict = movesLeft === undefined ? verdict : { ...verdict, movesLeft: movesLeft + ply };
    return whole;
  }

  notePass(depth: number, answer: Answer<Action>): void {
    this.guess = answer;
    this.passes.push({ depth, value: answer.value });
  }

  /** The bound that favours the side that is ahead with this future, or 0 if neither is. */
  leadWith(future: number): number {
    const score = this.step + future;
    return score > 0 ? LOWER : score < 0 ? UPPER : 0;
  }

  /** Moves that are too few to secure a value as a bound: those of the deepest pass that fell short of it. */
  tooFewFor(bound: number, value: number): number {
    const short = this.passes.filter((pass) => (bound === LOWER ? pass.value < value : pass.value > value));
    return short.at(-1)?.depth ?? 0;
  }
}
