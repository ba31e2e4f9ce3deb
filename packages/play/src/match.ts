import { Dice, describe, finish, indexOfAction, underLimits } from "@grid/search/toolkit";
import { drawIndex } from "./draw-index.ts";
import type { Game, Turn } from "./game.ts";
import { rulesOf } from "./rules.ts";
import type { Rules } from "./strategy.ts";

const MOST_MOVES_LISTED = 12;

function describeMoves(actions: readonly unknown[]): string {
  if (actions.length === 0) return "none, since the game is over";
  const canList =
    actions.length <= MOST_MOVES_LISTED && actions.every((action) => typeof action !== "object");
  return canList ? `one of ${actions.map(describe).join(", ")}` : `one of ${actions.length} legal moves`;
}

/** How things stood before a move. */
interface Earlier<State, Action> {
  readonly action: Action;
  readonly state: State;
  readonly steps: number;
  readonly chosen: number;
  /** What the dice gave, if they made the move. */
  roll?: number;
}

/**
 * One play of a game: it takes the sides' moves, rolls the dice and keeps the score.
 *
 * @example
 * ```ts
 * import { defineGame, Match, Player } from "@grid/play";
 *
 * // Take 1 to 3 matches. Whoever takes the last one wins.
 * const nim = defineGame({
 *   initial: { matches: 10, isMine: true },
 *   turn: ({ isMine }) => (isMine ? "max" : "min"),
 *   actions: ({ matches }) => [1, 2, 3].filter((taken) => taken <= matches),
 *   apply: ({ matches, isMine }, taken) => ({ matches: matches - taken, isMine: !isMine }),
 *   value: ({ isMine }) => (isMine ? -1 : 1),
 *   key: (state) => state,
 * });
 * const [match, player] = [new Match(nim), new Player(nim)];
 * while (match.turn !== "over") {
 *   if (match.turn === "chance") match.roll();
 *   else match.play(player.bestMove(match.state).line[0]);
 * }
 * console.log(match.score, match.moves);
 * // → 1 5
 * ```
 */
export class Match<State, Action> {
  private readonly rules: Rules<State, Action>;
  private readonly dice: Dice;
  private readonly history: Earlier<State, Action>[] = [];
  /** Rolls that were taken back, the next one last. */
  private readonly undoneRolls: number[] = [];
  private current: State;
  private steps = 0;
  private chosen = 0;

  /** It runs the game's `prepare`. The same `seed` and moves give the same rolls. Default: 0. */
  constructor(game: Game<State, Action>, options: { readonly seed?: number } = {}) {
    this.rules = rulesOf(game);
    this.dice = new Dice(options.seed);
    this.current = game.initial;
    if (game.prepare) finish(underLimits(game, {}, function* () {}));
  }

  /** The position. */
  get state(): State {
    return this.current;
  }

  /** The legal moves. */
  get actions(): readonly Action[] {
    return this.rules.actions(this.current);
  }

  /** Who moves, or `"over"`. */
  get turn(): Turn | "over" {
    return this.actions.length === 0 ? "over" : this.rules.turn(this.current);
  }

  /** Max's score: the steps so far, and the value too once the game is over. */
  get score(): number {
    return this.turn === "over" ? this.steps + this.rules.value(this.current) : this.steps;
  }

  /** How many moves the two sides have made. Those of chance do not count. */
  get moves(): number {
    return this.chosen;
  }

  /** Makes a move, which is matched by content. An illegal one is a `RangeError`. */
  play(action: Action): void {
    const { rules, actions, current } = this;
    const index = indexOfAction(actions, action);
    if (index < 0) {
      throw new RangeError(`expected ${describeMoves(actions)}; found ${describe(action)}`);
    }
    this.history.push({ action: actions[index], state: current, steps: this.steps, chosen: this.chosen });
    if (rules.turn(current) !== "chance") this.chosen++;
    this.current = rules.apply(current, actions[index]);
    this.steps += rules.step(current, actions[index], this.current);
  }

  /** Makes chance's move, and returns it. It is a `RangeError` on any other turn. */
  roll(): Action {
    const { actions, turn } = this;
    if (turn !== "chance") throw new RangeError(`expected the turn of "chance"; found "${turn}"`);
    const roll = this.undoneRolls.pop() ?? this.dice.fraction();
    const action = actions[drawIndex(this.rules.probabilities(this.current, actions), roll)];
    this.play(action);
    this.history[this.history.length - 1].roll = roll;
    return action;
  }

  /** Takes back the last move, a side's or chance's, and returns it. The dice are as they were. With none, it is a `RangeError`. */
  undo(): Action {
    const earlier = this.history.pop();
    if (earlier === undefined)
      throw new RangeError("expected a move to take back; found the start of the match");
    if (earlier.roll !== undefined) this.undoneRolls.push(earlier.roll);
    [this.current, this.steps, this.chosen] = [earlier.state, earlier.steps, earlier.chosen];
    return earlier.action;
  }
}
