import type { Rules } from "../strategy.ts";
import { LOWER } from "./bounds.ts";
import { isChoice } from "./proofs.ts";

/** Taking steps off a value rounds it, by far less than this part of the largest number on the way. */
const LINE_ROUNDING = 2 ** -44;

/** A position on a line of best play. */
export interface Place<State> {
  readonly state: State;
  readonly future: number;
  /** How far rounding may have taken `future` from what a search finds. */
  readonly rounding: number;
  /** Moves from the start of the line. */
  readonly ply: number;
}

/** The most that can be claimed of a place, as a bound. */
export function claimOf(
  { future, rounding }: Place<unknown>,
  bound: number,
): { bound: number; value: number } {
  return { bound, value: bound === LOWER ? future - rounding : future + rounding };
}

/** Adds to a line whose last move is made from `start`, until no side moves or `choose` gives none. */
export function* extendLine<State, Action>(
  rules: Rules<State, Action>,
  start: Place<State>,
  line: Action[],
  choose: (place: Place<State>) => Generator<undefined, { readonly action: Action } | undefined, undefined>,
): Generator<undefined, void, undefined> {
  let { state, future, rounding } = start;
  for (let ply = start.ply + 1; ; ply++) {
    const action = line[line.length - 1];
    const next = rules.apply(state, action);
    const step = rules.step(state, action, next);
    if (step !== 0 && Number.isFinite(future) && !(Number.isInteger(step) && Number.isSafeInteger(future)))
      rounding += LINE_ROUNDING * (Math.abs(future) + Math.abs(step));
    [state, future] = [next, future - step];
    const move = isChoice(rules, state) ? yield* choose({ state, future, rounding, ply }) : undefined;
    if (move === undefined) return;
    line.push(move.action);
  }
}
