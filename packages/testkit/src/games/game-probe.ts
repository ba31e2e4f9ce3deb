import type { Random } from "@grid/puzzle";
import { listOf } from "@grid/search/toolkit";
import { Breach, Caller, WALK_LENGTH, WALKS } from "../caller.ts";
import { contrast, readable, show } from "../snapshot.ts";
import type { CheckableGame } from "./checkable-game.ts";

/** How far from 1 a search lets the probabilities of a state sum. */
const PROBABILITY_TOLERANCE = 1e-6;

export interface Choice<Action> {
  readonly action: Action;
  /** 1 for a side's move. */
  readonly probability: number;
  readonly isCandidate: boolean;
}

/** What a game says of one state. */
export interface Facts<Action> {
  /** As in a search, `turn` is not asked about a finished game, nor `value` about any other. */
  readonly turn: "max" | "min" | "chance" | "over";
  readonly value: number;
  readonly atLeast: number;
  readonly atMost: number;
  /** Moves that chance never makes are left out. */
  readonly choices: readonly Choice<Action>[];
}

function badAnswer(method: string, expected: string, answer: unknown): Breach {
  const found = answer instanceof Promise ? "a promise" : show(answer);
  return new Breach(method, `it returned ${found}, where ${expected} is due`, [expected, found]);
}

function fieldsOf(state: unknown): Record<PropertyKey, unknown> | undefined {
  const hasFields =
    typeof state === "object" && state !== null && !(Symbol.iterator in state) && !ArrayBuffer.isView(state);
  return hasFields ? { ...state } : undefined;
}

/** Calls a game's methods as a suspicious engine would. */
export class GameProbe<State, Action> extends Caller<State, Action> {
  readonly game: CheckableGame<State, Action>;
  private readonly random: Random;
  /** The states that calls must leave as they are, with their snapshots. */
  private watched: { readonly state: State; text: string }[] = [];

  constructor(game: CheckableGame<State, Action>, random: Random) {
    super(game);
    this.game = game;
    this.random = random;
  }

  /** Makes a move, and gives its step too. */
  move(state: State, action: Action): { next: State; isShared: boolean; step: number } {
    const { game } = this;
    const { next, isShared } = this.apply(state, action, Infinity);
    if (next instanceof Promise || (next === undefined && state !== undefined))
      throw badAnswer("apply", "the next state", next);
    if (!game.step) return { next, isShared, step: 0 };
    this.watch(state, next);
    const step = this.number("step", () => game.step?.(state, action, next));
    if (!Number.isFinite(step)) throw badAnswer("step", "a finite number", step);
    return { next, isShared, step };
  }

  keyOf(state: State): string | undefined {
    const { game } = this;
    if (!game.key) return undefined;
    this.watch(state);
    const call = this.harmless("key", () => game.key?.(state));
    if (call() === undefined && state !== game.initial && game.key(game.initial) === undefined)
      throw badAnswer("key", "plain data that tells states apart", undefined);
    return this.key("key", call);
  }

  factsOf(state: State): Facts<Action> {
    const { game } = this;
    this.watch(state);
    const actions = this.moves("actions", () => game.actions(state));
    const turn = actions.length === 0 ? "over" : this.turn(state);
    const value = turn === "over" ? this.number("value", () => game.value(state)) : 0;
    if (turn !== "over" && game.estimate) this.number("estimate", () => game.estimate?.(state));
    const atLeast = game.atLeast ? this.number("atLeast", () => game.atLeast?.(state)) : -Infinity;
    const atMost = game.atMost ? this.number("atMost", () => game.atMost?.(state)) : Infinity;
    const probabilities = turn === "chance" ? this.probabilities(state, actions) : undefined;
    const areCandidates = game.candidates && this.candidatesAmong(actions, state, turn === "chance");
    if (typeof game.forcing === "function" && (turn === "max" || turn === "min"))
      this.movesAmong("forcing", actions, state);
    const choices = actions.map((action, index) => ({
      action,
      probability: probabilities?.[index] ?? 1,
      isCandidate: areCandidates?.[index] ?? true,
    }));
    return { turn, value, atLeast, atMost, choices: choices.filter(({ probability }) => probability > 0) };
  }

  areAlike(a: State, b: State): boolean {
    if (a === b || this.text(a) === this.text(b)) return true;
    const { game } = this;
    for (let walk = 0; walk < WALKS; walk++) {
      let pair = [a, b];
      for (let made = 0; made < WALK_LENGTH; made++) {
        const facts = pair.map((state) => this.factsOf(state));
        const looks = pair.map((state, side) => this.text([facts[side], this.keyOf(state)]));
        if (looks[0] !== looks[1]) return false;
        if (facts[0].turn === "over") break;
        const index = this.random.integer(0, facts[0].choices.length - 1);
        const actions = facts.map(({ choices }) => choices[index].action);
        const nexts = pair.map((state, side) => game.apply(state, actions[side]));
        const steps = pair.map((state, side) => game.step?.(state, actions[side], nexts[side]));
        if (!Object.is(steps[0], steps[1])) return false;
        pair = nexts;
      }
    }
    return true;
  }

  private turn(state: State): "max" | "min" | "chance" {
    const turn = this.twice(
      "turn",
      this.harmless("turn", () => this.game.turn(state)),
    );
    if (turn === "max" || turn === "min" || turn === "chance") return turn;
    throw badAnswer("turn", '"max", "min" or "chance"', turn);
  }

  private probabilities(state: State, actions: readonly Action[]): number[] {
    const { game } = this;
    if (!game.probability) return actions.map(() => 1 / actions.length);
    const all = () => actions.map((action) => game.probability?.(state, action) as number);
    const probabilities = this.twice("probability", this.harmless("probability", all));
    const bad = probabilities.findIndex(
      (probability) => !(typeof probability === "number" && probability >= 0),
    );
    if (bad >= 0)
      throw badAnswer("probability", `a number from 0 to 1 for ${show(actions[bad])}`, probabilities[bad]);
    const sum = probabilities.reduce((total, probability) => total + probability, 0);
    if (Math.abs(sum - 1) <= PROBABILITY_TOLERANCE) return probabilities;
    const message = `the probabilities of a state's moves must sum to 1, but those of ${actions.length} moves sum to ${sum}`;
    throw new Breach("probability", message, [1, sum]);
  }

  /** What a method gives that must choose among the actions. Moves are matched by content. */
  private movesAmong(method: "candidates" | "forcing", actions: readonly Action[], state: State): Action[] {
    const moves = this.moves(method, () => this.game[method]?.(state));
    const legal = new Set(actions.map((action) => this.text(action)));
    const stray = moves.findIndex((move) => !legal.has(this.text(move)));
    if (stray < 0) return moves;
    const message = `it gave ${show(moves[stray])}, which is not among the actions`;
    throw new Breach(method, message, [show(actions), show(moves)]);
  }

  /** Which of the actions are candidates. */
  private candidatesAmong(actions: readonly Action[], state: State, isChance: boolean): boolean[] {
    const candidates = this.movesAmong("candidates", actions, state);
    const [legal, given] = [actions, candidates].map((moves) => moves.map((move) => this.text(move)));
    const fault = (message: string) => new Breach("candidates", message, [show(actions), show(candidates)]);
    const givenSet = new Set(given);
    if (given.length === 0 && legal.length > 0) throw fault("it gave no move, but the game is not over");
    if (isChance && given.toSorted().join() !== legal.toSorted().join())
      throw fault(
        `where chance moves it must give each action once, but it gave ${show(candidates)} of ${show(actions)}`,
      );
    return legal.map((text) => givenSet.has(text));
  }

  private moves(method: string, call: () => Iterable<Action> | undefined): Action[] {
    const listed = (): Iterable<Action> => {
      const given = call();
      // A generator does its work only when it is read.
      return Array.isArray(given) ? given : listOf(method, given as Iterable<Action>);
    };
    return this.list(method, this.harmless(method, listed));
  }

  private number(method: string, call: () => number | undefined): number {
    const answer = this.twice(method, this.harmless(method, call));
    if (typeof answer !== "number" || Number.isNaN(answer)) throw badAnswer(method, "a number", answer);
    return answer;
  }

  private watch(...states: State[]): void {
    this.watched = states.map((state) => ({ state, text: this.text(state) }));
  }

  /** Wraps a call, which must leave the watched states as they were. To be quick, it watches the first time only. */
  private harmless<Value>(method: string, call: () => Value): () => Value {
    let isFirst = true;
    return () => {
      if (!isFirst) return call();
      isFirst = false;
      const fields = this.watched.map(({ state }) => fieldsOf(state));
      const value = call();
      for (const [index, watched] of this.watched.entries()) {
        const text = this.text(watched.state);
        if (text !== watched.text && !this.isCaching(watched, fields[index])) {
          const values = contrast(readable(watched.text), readable(text));
          throw new Breach(
            method,
            `it changed the state that it was given: from ${values[0]} to ${values[1]}`,
            values,
          );
        }
        watched.text = text;
      }
      return value;
    };
  }

  /** Whether all that changed is that empty fields were filled, as in `state.moves ??= …`. */
  private isCaching(
    { state, text }: { state: State; text: string },
    before: Record<PropertyKey, unknown> | undefined,
  ): boolean {
    const after = fieldsOf(state);
    if (!before || !after) return false;
    const restored = Reflect.ownKeys(before).map((name) => [
      name,
      before[name] == null ? before[name] : after[name],
    ]);
    return this.text(Object.fromEntries(restored)) === text;
  }
}
