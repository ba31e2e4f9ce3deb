import { ProblemError } from "@grid/search";
import { badResult, KeyCheck, listOf } from "@grid/search/toolkit";
import { checkMembers } from "./check-members.ts";
import type { Game, Turn } from "./game.ts";
import type { Rules } from "./strategy.ts";

/** How far from 1 the probabilities of a state may sum. */
const PROBABILITY_TOLERANCE = 1e-6;

function numberFrom(method: string, answer: number): number {
  if (typeof answer !== "number" || Number.isNaN(answer)) throw badResult(method, "a number", answer);
  return answer;
}

class CheckedRules<State, Action> implements Rules<State, Action> {
  readonly initial: State;
  readonly has: Rules<State, Action>["has"];
  readonly alwaysEnds: boolean;
  readonly countsMoves: boolean;
  readonly forcing: Rules<State, Action>["forcing"];
  readonly stateBytes: number | undefined;
  private readonly game: Game<State, Action>;
  private readonly keys = new KeyCheck();
  private hasAnyKey = false;

  constructor(game: Game<State, Action>, initial: State) {
    const { step, estimate, key, atLeast, atMost, candidates } = game;
    this.game = game;
    this.initial = initial;
    this.has = {
      step: !!step,
      estimate: !!estimate,
      key: !!key,
      bounds: !!(atLeast ?? atMost),
      candidates: !!candidates,
    };
    this.alwaysEnds = game.alwaysEnds ?? false;
    this.countsMoves = game.countsMoves === true;
    // A game may have had a member of its own by this name.
    if (typeof game.forcing === "function")
      this.forcing = (state): readonly Action[] => this.listForcing(state);
    this.stateBytes = game.stateBytes;
  }

  turn(state: State): Turn {
    const turn = this.game.turn(state);
    if (turn === "max" || turn === "min" || turn === "chance") return turn;
    throw badResult("turn", '"max", "min" or "chance"', turn);
  }

  actions(state: State): readonly Action[] {
    const actions = this.game.actions(state);
    return Array.isArray(actions) ? actions : listOf("actions", actions);
  }

  candidates(state: State): readonly Action[] {
    const { game } = this;
    if (game.candidates === undefined) return this.actions(state);
    const actions = game.candidates(state);
    return Array.isArray(actions) ? actions : listOf("candidates", actions);
  }

  apply(state: State, action: Action, spare?: State): State {
    const next = this.game.apply(state, action, spare);
    if (next === undefined ? state !== undefined : next !== spare && next instanceof Promise)
      throw badResult("apply", "the next state", next);
    return next;
  }

  step(state: State, action: Action, next: State): number {
    const { game } = this;
    if (game.step === undefined) return 0;
    const step = game.step(state, action, next);
    if (!Number.isFinite(step)) throw badResult("step", "a finite number", step);
    return step;
  }

  value(state: State): number {
    return numberFrom("value", this.game.value(state));
  }

  probabilities(state: State, actions: readonly Action[], into: number[] = []): number[] {
    const { game } = this;
    let sum = 0;
    for (let index = 0; index < actions.length; index++) {
      const probability =
        game.probability === undefined ? 1 / actions.length : game.probability(state, actions[index]);
      if (typeof probability !== "number" || !(probability >= 0))
        throw badResult("probability", "a number from 0 to 1", probability);
      into[index] = probability;
      sum += probability;
    }
    if (Math.abs(sum - 1) <= PROBABILITY_TOLERANCE) return into;
    throw new ProblemError(
      "probability",
      `the probabilities of a state's moves must sum to 1, but those of ${actions.length} moves sum to ${sum}`,
    );
  }

  estimate(state: State): number {
    const { game } = this;
    const guess = game.estimate === undefined ? 0 : numberFrom("estimate", game.estimate(state));
    return this.has.bounds ? Math.min(this.atMost(state), Math.max(this.atLeast(state), guess)) : guess;
  }

  atLeast(state: State): number {
    const { game } = this;
    return game.atLeast === undefined ? -Infinity : numberFrom("atLeast", game.atLeast(state));
  }

  atMost(state: State): number {
    const { game } = this;
    return game.atMost === undefined ? Infinity : numberFrom("atMost", game.atMost(state));
  }

  key(state: State): unknown {
    const key = this.game.key?.(state);
    if (!this.hasAnyKey) this.checkFirstKey(key, state);
    return this.keys.whole(key);
  }

  private listForcing(state: State): readonly Action[] {
    const actions = this.game.forcing?.(state) as Iterable<Action>;
    return Array.isArray(actions) ? actions : listOf("forcing", actions);
  }

  /** `undefined` is a key, but a method that gives nothing else has lost its `return`, and would prove anything. */
  private checkFirstKey(key: unknown, state: State): void {
    this.hasAnyKey = key !== undefined;
    if (key === undefined && state !== this.initial)
      throw badResult("key", "plain data that tells states apart", key);
  }
}

/** A strategy's view of a game, from a position. It throws if a member is missing or has the wrong type. */
export function rulesOf<State, Action>(
  game: Game<State, Action>,
  from?: { readonly initial: State },
): Rules<State, Action> {
  checkMembers(game);
  return new CheckedRules(game, (from ?? game).initial);
}
