import { Dice } from "@grid/search/toolkit";
import type { RankedMove } from "./move.ts";
import type { GameRun, GameStrategy, Rules, Verdict } from "./strategy.ts";

/** A tolerance admits what passes it by no more than this part, which is rounding. */
const ROUNDING = 1e-9;

/** What can be said of a position with no search. */
export function firstVerdict<State, Action>(rules: Rules<State, Action>): Verdict<Action> {
  const { initial } = rules;
  const actions = rules.candidates(initial);
  if (actions.length === 0) return { score: rules.value(initial), proven: true, line: [], depth: 0 };
  const line = rules.turn(initial) === "chance" ? [] : [actions[0]];
  return { score: rules.estimate(initial), proven: false, line, depth: 0 };
}

/** A move, and the game as it stands after it. */
export class Option<State, Action> {
  readonly rules: Rules<State, Action>;
  private readonly action: Action;
  private readonly step: number;

  constructor(rules: Rules<State, Action>, action: Action) {
    const initial = rules.apply(rules.initial, action);
    this.rules = Object.create(rules, { initial: { value: initial } });
    this.action = action;
    this.step = rules.step(rules.initial, action, initial);
  }

  /** The verdict on the move, from that on the position after it. Default: what can be said with no search. */
  verdictFrom(reply: Verdict<Action> = { ...firstVerdict(this.rules), line: [] }): Verdict<Action> {
    const { score, proven, line, depth } = reply;
    return { score: this.step + score, proven, line: [this.action, ...line], depth: depth + 1 };
  }
}

/** The `rank` of a strategy that has none. */
export function rankBySearches<State, Action>(
  strategy: GameStrategy<State, Action>,
): NonNullable<GameStrategy<State, Action>["rank"]> {
  return function* (rules, run, { moves, report }) {
    const options = moves.map((action) => new Option(rules, action));
    const verdicts = options.map((option) => option.verdictFrom());
    for (let maxDepth = 1; maxDepth < run.maxDepth && verdicts.some(({ proven }) => !proven); maxDepth++) {
      for (const [index, option] of options.entries()) {
        const record = (reply: Verdict<Action>): void => {
          verdicts[index] = option.verdictFrom(reply);
        };
        const inner: GameRun<Action> = Object.create(run, {
          maxDepth: { value: maxDepth },
          report: { value: record },
        });
        if (!verdicts[index].proven) yield* strategy.search(option.rules, inner);
      }
      report([...verdicts]);
    }
  };
}

/** The best first for a side, which is 1 for max and -1 for min. Equal scores go by pace. */
export function inOrder<Action>(verdicts: readonly Verdict<Action>[], side: number): RankedMove<Action>[] {
  const haste = ({ score, movesLeft = Number.MAX_SAFE_INTEGER }: Verdict<Action>): number =>
    side * Math.sign(score) * movesLeft;
  return verdicts
    .map((verdict) => ({
      action: verdict.line[0],
      ...verdict,
      score: verdict.score + 0,
      line: [...verdict.line],
    }))
    .sort((a, b) => side * (b.score - a.score) || haste(a) - haste(b));
}

/** Any of the moves, which are in order, that scores within a tolerance of the first. */
export function drawWithin<Action>(
  moves: readonly RankedMove<Action>[],
  tolerance: number,
  seed: number | undefined,
): RankedMove<Action> {
  const [{ score: best }] = moves;
  const close = moves.filter(
    ({ score }) => score === best || Math.abs(best - score) <= tolerance * (1 + ROUNDING),
  );
  return close[new Dice(seed).below(close.length)];
}
