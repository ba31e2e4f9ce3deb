import { Dice, finish, finishAsync } from "@grid/search/toolkit";
import type { Game } from "./game.ts";
import type { Move, MoveOptions, Ranking } from "./move.ts";
import { MoveSearch } from "./move-search.ts";

const SEEDS = 2 ** 32;

/**
 * Finds moves in one game, and keeps its table from each to the next.
 *
 * @example
 * ```ts
 * import { defineGame, Player } from "@grid/play";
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
 * const player = new Player(nim, { timeLimitMs: 5000 });
 * console.log([7, 6, 5].map((matches) => player.bestMove({ matches, isMine: true }).action).join());
 * // → 3,2,1
 * ```
 */
export class Player<State, Action> {
  private readonly game: Game<State, Action>;
  private readonly options: MoveOptions<State, Action>;
  /** Lent to one search at a time, so that searches which overlap share nothing. */
  private kept: Map<unknown, unknown> | undefined = undefined;
  /** Gives each move a seed of its own. */
  private dice: { readonly seed: number; readonly dice: Dice } | undefined = undefined;

  /** The options hold for every move. Limits are for each one. */
  constructor(game: Game<State, Action>, options: MoveOptions<NoInfer<State>, NoInfer<Action>> = {}) {
    this.game = game;
    this.options = options;
  }

  /** The best move in a position. `changes` override the player's options. */
  bestMove(state: State, changes?: MoveOptions<State, Action>): Move<Action> {
    return finish(this.search(state, changes, (search) => search.bestMove()));
  }

  /** The same, while the event loop keeps turning. */
  bestMoveAsync(state: State, changes?: MoveOptions<State, Action>): Promise<Move<Action>> {
    return finishAsync(this.search(state, changes, (search) => search.bestMove()));
  }

  /** The same, for a scheduler of your own: each step searches for about `stepMs`. */
  bestMoveInSteps(
    state: State,
    changes?: MoveOptions<State, Action>,
  ): Generator<undefined, Move<Action>, undefined> {
    const stepMs = changes?.stepMs ?? this.options.stepMs ?? 1;
    return this.search(state, { ...changes, stepMs }, (search) => search.bestMove());
  }

  /** Every legal move in a position with its score, the best first. */
  rankMoves(state: State, changes?: MoveOptions<State, Action>): Ranking<Action> {
    return finish(this.search(state, changes, (search) => search.rankMoves()));
  }

  /** The same, while the event loop keeps turning. */
  rankMovesAsync(state: State, changes?: MoveOptions<State, Action>): Promise<Ranking<Action>> {
    return finishAsync(this.search(state, changes, (search) => search.rankMoves()));
  }

  private *search<Found>(
    state: State,
    changes: MoveOptions<State, Action> | undefined,
    ask: (search: MoveSearch<State, Action>) => Generator<undefined, Found, undefined>,
  ): Generator<undefined, Found, undefined> {
    const options = { ...this.options, ...changes };
    const kept = this.kept ?? new Map<unknown, unknown>();
    const search = new MoveSearch(this.game, state, { ...options, seed: this.nextSeed(options) }, kept);
    this.kept = undefined;
    const found = yield* ask(search);
    this.kept = kept;
    return found;
  }

  private nextSeed({
    tolerance,
    seed = tolerance ? 0 : undefined,
  }: MoveOptions<State, Action>): number | undefined {
    if (seed === undefined) return undefined;
    if (this.dice?.seed !== seed) this.dice = { seed, dice: new Dice(seed) };
    return this.dice.dice.below(SEEDS);
  }
}
