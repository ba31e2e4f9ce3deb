import type { Progress, Stats, StopReason } from "@grid/search";
import { type Meter, underLimits } from "@grid/search/toolkit";
import { autoMove } from "./auto-move.ts";
import { checkOptions } from "./check-options.ts";
import { changedState } from "./errors.ts";
import type { Game } from "./game.ts";
import type { Move, MoveOptions, RankedMove, Ranking } from "./move.ts";
import { type Findings, MoveRun } from "./move-run.ts";
import { drawWithin, firstVerdict, inOrder, Option, rankBySearches } from "./ranking.ts";
import { rulesOf } from "./rules.ts";
import type { GameStrategy, Rules, Verdict } from "./strategy.ts";

type Steps<Result> = Generator<undefined, Result, undefined>;

/** One search of a position, under its limits: for the best move, or for them all. */
export class MoveSearch<State, Action> {
  private readonly game: Game<State, Action>;
  private readonly rules: Rules<State, Action>;
  private readonly options: MoveOptions<State, Action>;
  private readonly strategy: GameStrategy<State, Action>;
  private readonly kept: Map<unknown, unknown>;
  private readonly findings: Findings<Action>;
  private ranksAll = false;
  /** The verdict on each legal move, once a strategy has reported them. */
  private verdicts: readonly Verdict<Action>[] | undefined = undefined;
  private isDecided = false;

  /** `options.seed` is for this move alone. `kept` holds what a player keeps from move to move. */
  constructor(
    game: Game<State, Action>,
    state: State,
    options: MoveOptions<State, Action>,
    kept: Map<unknown, unknown>,
  ) {
    checkOptions(options);
    this.game = game;
    this.rules = rulesOf(game, { initial: state });
    this.options = options;
    this.strategy = options.strategy ?? (autoMove() as GameStrategy<State, Action>);
    this.kept = kept;
    this.findings = { verdict: undefined, strategy: this.strategy.name };
  }

  *bestMove(): Steps<Move<Action>> {
    this.ranksAll = (this.options.tolerance ?? 0) > 0;
    const { stoppedBy, stats } = yield* this.run();
    const move = this.moveOf(stats);
    if (move.proven) return move;
    const hint = this.hintFor(move);
    return { ...move, ...(stoppedBy && { stoppedBy }), ...(hint && { hints: [hint] }) };
  }

  *rankMoves(): Steps<Ranking<Action>> {
    this.ranksAll = true;
    const { stoppedBy, stats } = yield* this.run();
    const moves = this.ranking();
    const open = moves.filter(({ proven }) => !proven);
    const depth = (open.length > 0 ? open : moves).reduce((most, move) => Math.max(most, move.depth), 0);
    const ranking = {
      moves: moves.map((move) => (move.proven ? move : { ...move, depth })),
      depth,
      strategy: this.findings.strategy,
      stats,
    };
    return stoppedBy === undefined || open.length === 0 ? ranking : { ...ranking, stoppedBy };
  }

  private *run(): Steps<{ stoppedBy: StopReason | undefined; stats: Stats }> {
    const { rules, options } = this;
    const { onProgress } = options;
    const limits = {
      ...options,
      onProgress:
        onProgress && (({ stats, preparing }: Progress) => onProgress({ ...this.moveOf(stats), preparing })),
    };
    const { stoppedBy, stats } = yield* underLimits(this.game, limits, (meter) => this.search(meter));
    const hadMoves = this.findings.verdict !== undefined;
    if (hadMoves && rules.candidates(rules.initial).length === 0) throw changedState();
    return { stoppedBy: stoppedBy ?? (this.isDecided ? "target" : undefined), stats };
  }

  private *search(meter: Meter): Steps<void> {
    const { rules, strategy, findings } = this;
    const { maxDepth = Infinity, seed, stopAt } = this.options;
    const first = firstVerdict(rules);
    if (first.proven) return;
    findings.verdict = first;
    const isChoice = first.line.length > 0;
    this.ranksAll &&= isChoice;
    const moves = this.ranksAll ? rules.actions(rules.initial) : rules.candidates(rules.initial);
    this.isDecided = stopAt === "decided" && isChoice && moves.length === 1;
    if (maxDepth === 0 || this.isDecided) return;
    const run = new MoveRun(meter, { maxDepth, seed }, findings, this.kept);
    if (!this.ranksAll) return yield* strategy.search(rules, run);
    const report = (verdicts: readonly Verdict<Action>[]): void => {
      this.verdicts = verdicts;
    };
    yield* (strategy.rank ?? rankBySearches(strategy)).call(strategy, rules, run, { moves, report });
  }

  private ranking(): RankedMove<Action>[] {
    const { rules } = this;
    const { initial } = rules;
    const actions = rules.actions(initial);
    if (actions.length === 0 || rules.turn(initial) === "chance") return [];
    const verdicts = this.verdicts ?? actions.map((action) => new Option(rules, action).verdictFrom());
    return inOrder(verdicts, rules.turn(initial) === "max" ? 1 : -1);
  }

  private moveOf(stats: Stats): Move<Action> {
    const { tolerance = 0, seed } = this.options;
    const moves = this.ranksAll ? this.ranking() : [];
    const picked = tolerance > 0 && moves.length > 0 ? drawWithin(moves, tolerance, seed) : moves[0];
    const { score, proven, line, depth, movesLeft } =
      picked ?? this.findings.verdict ?? firstVerdict(this.rules);
    return {
      action: line[0],
      // Adding 0 turns -0 into 0.
      score: score + 0,
      proven,
      line: [...line],
      depth,
      ...(movesLeft !== undefined && { movesLeft }),
      strategy: this.findings.strategy,
      stats,
    };
  }

  /** A forced win is no proof while the winner might have a better one. */
  private hintFor({ score, movesLeft }: Move<Action>): string | undefined {
    const [side, method, extreme] =
      score > 0 ? (["max", "atMost", "highest"] as const) : (["min", "atLeast", "lowest"] as const);
    if (movesLeft === undefined || this.game[method] !== undefined) return undefined;
    return `${side} can force a score of ${score}, but nothing says that there is none better. If it is the ${extreme}, add ${method}: () => ${score} for a proof`;
  }
}
