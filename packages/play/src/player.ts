import type { Progress, Stats } from "@grid/search";
import { badOption, finish, finishAsync, underLimits, warnOfMisspellings } from "@grid/search/toolkit";
import { autoMove } from "./auto-move.ts";
import { changedState } from "./changed-state.ts";
import type { Game } from "./game.ts";
import type { Move, MoveOptions } from "./move.ts";
import { type Findings, MoveRun } from "./move-run.ts";
import { rulesOf } from "./rules.ts";
import type { GameStrategy, Rules, Verdict } from "./strategy.ts";

function checkOptions<State, Action>(options: MoveOptions<State, Action>): void {
  const { maxDepth = Infinity, strategy } = options;
  warnOfMisspellings(options, "option", {
    maxDepth: ["depth", "depthLimit", "plies"],
    strategy: ["algorithm"],
  });
  if (maxDepth !== Infinity && !(Number.isInteger(maxDepth) && maxDepth >= 0))
    throw badOption("maxDepth", "a whole number, 0 or more", maxDepth);
  if (strategy !== undefined && (typeof strategy === "string" || typeof strategy?.search !== "function"))
    throw badOption("strategy", "a game strategy, such as the result of calling alphaBeta()", strategy);
}

/** What can be said of a position with no search. */
function firstVerdict<State, Action>(rules: Rules<State, Action>): Verdict<Action> {
  const { initial } = rules;
  const actions = rules.candidates(initial);
  if (actions.length === 0) return { score: rules.value(initial), proven: true, line: [], depth: 0 };
  const line = rules.turn(initial) === "chance" ? [] : [actions[0]];
  return { score: rules.estimate(initial), proven: false, line, depth: 0 };
}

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

  /** The options hold for every move. Limits are for each one. */
  constructor(game: Game<State, Action>, options: MoveOptions<NoInfer<State>, NoInfer<Action>> = {}) {
    this.game = game;
    this.options = options;
  }

  /** The best move in a position. `changes` override the player's options. */
  bestMove(state: State, changes?: MoveOptions<State, Action>): Move<Action> {
    return finish(this.bestMoveInSteps(state, changes));
  }

  /** The same, while the event loop keeps turning. */
  bestMoveAsync(state: State, changes?: MoveOptions<State, Action>): Promise<Move<Action>> {
    return finishAsync(this.bestMoveInSteps(state, changes));
  }

  /** The same, for a scheduler of your own: each step is about a millisecond of search at most. */
  *bestMoveInSteps(
    state: State,
    changes?: MoveOptions<State, Action>,
  ): Generator<undefined, Move<Action>, undefined> {
    const options = { ...this.options, ...changes };
    checkOptions(options);
    const rules = rulesOf(this.game, { initial: state });
    const { strategy = autoMove() as GameStrategy<State, Action>, onProgress, maxDepth = Infinity } = options;
    const findings: Findings<Action> = { verdict: undefined, strategy: strategy.name };
    const moveOf = (stats: Stats): Move<Action> => {
      const { score, proven, line, depth } = findings.verdict ?? firstVerdict(rules);
      // Adding 0 turns -0 into 0.
      return {
        action: line[0],
        score: score + 0,
        proven,
        line: [...line],
        depth,
        strategy: findings.strategy,
        stats,
      };
    };
    const limits = {
      ...options,
      onProgress:
        onProgress && (({ stats, preparing }: Progress) => onProgress({ ...moveOf(stats), preparing })),
    };

    const kept = this.kept ?? new Map<unknown, unknown>();
    this.kept = undefined;
    let hadMoves = false;
    const { stoppedBy, stats } = yield* underLimits(this.game, limits, function* (meter) {
      findings.verdict = firstVerdict(rules);
      hadMoves = !findings.verdict.proven;
      if (!hadMoves || maxDepth === 0) return;
      yield* strategy.search(rules, new MoveRun(meter, maxDepth, findings, kept));
    });
    if (hadMoves && rules.candidates(state).length === 0) throw changedState();
    this.kept = kept;
    const move = moveOf(stats);
    return stoppedBy === undefined || move.proven ? move : { ...move, stoppedBy };
  }
}
