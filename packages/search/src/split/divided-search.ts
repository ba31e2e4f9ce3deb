import {
  type IndexedPlan,
  type Piece,
  type Round,
  type RoundReport,
  type Rounds,
  WHOLE,
} from "../division.ts";
import { ProblemError } from "../errors.ts";
import type { SolveOptions } from "../options.ts";
import type { Problem } from "../problem.ts";
import type { Plan, Stats } from "../result.ts";
import { warnOfMisspeltMembers } from "../run/check-problem.ts";
import { flip, gapOf, targetCost } from "../run/scores.ts";
import { addStats, NO_WORK } from "../run/statistics.ts";
import type { Division } from "../strategy.ts";
import { betterPlan, indexedPlan, planAlong } from "./indexed-plans.ts";
import { indexedStart, losingTies, pathIfLosingTies, winningTies } from "./outside-plans.ts";
import type { Report, Snapshot, Task } from "./protocol.ts";
import { comparePaths, splitPiece } from "./split-piece.ts";

const inActionOrder = (a: Piece, b: Piece): number => comparePaths(a.path, b.path);

/** Hands out the pieces of a search, and merges their reports. It knows nothing of how they reach workers. */
export class DividedSearch {
  /** The best plan so far, for workers. If none of them found it, its path says only how it ties: use `plan`. */
  best: IndexedPlan | undefined = undefined;
  /** In a count, the plans found so far. */
  count = 0n;
  /** The work of all workers. Its time is 0. */
  stats: Stats = NO_WORK;
  /** Why it cannot go on in pieces. */
  stoppedBy: Report["stoppedBy"] = undefined;
  /** Whether no piece is left. */
  isFinished = false;
  /** A plan that costs this or less is good enough. */
  readonly target: number;
  /** The part of the node limit that is not for the workers. */
  withheldNodes = 0;
  private readonly problem: Problem<unknown, unknown>;
  private readonly nodeLimit: number;
  private readonly rounds: Rounds | undefined;
  private readonly stopAtGap: number | undefined;
  private readonly start: { readonly path: readonly number[]; readonly standIn: IndexedPlan } | undefined;
  private readonly improverName: string | undefined;
  private improverBound = -Infinity;
  /** In action order. */
  private waiting: Piece[] = [WHOLE];
  private readonly out = new Set<Task>();
  private round: Round | undefined = undefined;
  private roundSoFar = { nextLimit: Infinity, expanded: 0, cycles: 0 };
  private readonly endedRounds: (RoundReport | null)[] = [];
  private lastSnapshot: Snapshot | undefined = undefined;
  private lowerBound = -Infinity;
  private passedOver = Infinity;

  constructor(
    problem: Problem<unknown, unknown>,
    division: Division,
    options: Pick<SolveOptions, "nodeLimit" | "stopAt" | "stopAtGap" | "startFrom" | "repair"> = {},
  ) {
    warnOfMisspeltMembers(problem);
    this.problem = problem;
    this.target = targetCost(problem.objective, options.stopAt);
    this.nodeLimit = Math.floor(options.nodeLimit ?? Infinity);
    this.rounds = division.rounds?.();
    this.round = this.rounds?.current;
    this.stopAtGap = options.stopAtGap;
    this.improverName = division.improver?.name;
    const start = options.startFrom && indexedStart(problem, options.startFrom, options.repair);
    this.start =
      start && start.cost < Infinity ? { path: start.path, standIn: winningTies(start) } : undefined;
    this.best = this.start?.standIn;
  }

  /** Whether the best plan is proven, or that there is none. Only if it `isFinished` is the plan that of one thread. */
  get isProven(): boolean {
    const { cost } = this;
    if (this.improverBound >= cost || (this.stopAtGap !== undefined && this.gap === 0)) return true;
    return this.isFinished && this.passedOver >= cost;
  }

  /** Whether `stopAt` or `stopAtGap` is met. */
  get isAtTarget(): boolean {
    return this.cost <= this.target || (this.gap ?? Number.NaN) <= (this.stopAtGap ?? Number.NaN);
  }

  /** The score of the best plan. */
  get score(): number | undefined {
    return this.scoreOf(this.cost);
  }

  /** A score that no plan can beat, where known. */
  get bound(): number | undefined {
    return this.scoreOf(Math.min(Math.max(this.workersBound, this.improverBound), this.cost));
  }

  /** How far score and bound differ, as a share of the larger of their sizes, once both are known. */
  get gap(): number | undefined {
    return gapOf(this.cost, Math.max(this.workersBound, this.improverBound));
  }

  /** `"start"` or the improver's name, if no worker found the best plan. */
  get foundBy(): string | undefined {
    if (this.best === undefined) return undefined;
    return this.best === this.start?.standIn ? "start" : pathIfLosingTies(this.best) && this.improverName;
  }

  /** The improver's name, if its bound is better than the workers'. */
  get boundBy(): string | undefined {
    return Math.min(this.improverBound, this.cost) > this.workersBound ? this.improverName : undefined;
  }

  /** The best plan, by the path that plays it. */
  get bestByTruePath(): IndexedPlan | undefined {
    return this.best && { ...this.best, path: this.truePathOf(this.best) };
  }

  /** How many tasks have been taken, and not settled. */
  get tasksOut(): number {
    return this.out.size;
  }

  /** Whether a piece waits to be taken. */
  get hasWaiting(): boolean {
    return this.waiting.length > 0;
  }

  /** Plays the best plan here. It throws if that does not give what the worker said. */
  plan(): Plan<unknown, unknown> | undefined {
    const plan = this.best && planAlong(this.problem, this.truePathOf(this.best));
    if (plan?.score === this.score) return plan;
    throw new ProblemError("step", `a worker scored a plan ${this.score}, but here it scores ${plan?.score}`);
  }

  /** Takes a plan of the improver, and returns its cost. It gives way to an equal one from a worker. */
  suggest(actions: readonly unknown[]): number {
    const plan = indexedPlan(this.problem, actions);
    this.suggestPath(plan);
    return plan.cost;
  }

  /** The same for a plan as plain data. */
  suggestPath(plan: IndexedPlan): void {
    if (plan.cost < this.cost) this.recall(losingTies(plan));
  }

  /** How far it has come. Once it cannot go on in pieces, that is how it stood just before. */
  snapshot(): Snapshot {
    const { best, count, lowerBound, improverBound, passedOver, round } = this;
    const out = [...this.out].filter((task) => task.round === round).map(({ piece }) => piece);
    const unfinished = this.isFinished ? [] : [...out, ...this.waiting].sort(inActionOrder);
    const rounds = round && {
      ended: [...this.endedRounds],
      limit: round.limit,
      soFar: { ...this.roundSoFar },
    };
    return this.lastSnapshot ?? { best, count, unfinished, lowerBound, improverBound, passedOver, rounds };
  }

  /** Goes on from a snapshot of the same search. Call it before any task is taken. */
  restore(snapshot: Snapshot): void {
    const { best, unfinished, rounds } = snapshot;
    if (best) this.recall(best);
    this.count = snapshot.count;
    this.lowerBound = snapshot.lowerBound;
    this.improverBound = snapshot.improverBound;
    this.passedOver = snapshot.passedOver;
    for (const report of rounds?.ended ?? []) this.endRound(report);
    this.isFinished = unfinished.length === 0;
    // Where limits are now chosen in another way, the pieces are of another round.
    if (!this.isFinished && this.round?.limit !== rounds?.limit) return;
    this.waiting = [...unfinished];
    if (rounds) this.roundSoFar = { ...rounds.soFar };
  }

  /** Takes the improver's proof that no plan costs less than this. It cuts nothing, and finishes nothing. */
  suggestBound(lowerBound: number): void {
    this.improverBound = Math.max(this.improverBound, lowerBound);
  }

  /** Takes what was `best` in an earlier run of the same search. */
  recall(plan: IndexedPlan): void {
    this.best = betterPlan(this.best, plan);
  }

  /** Splits waiting pieces, the earliest first, until there are this many or none can be split. */
  spread(pieces: number): void {
    for (let at = 0; at < this.waiting.length && this.waiting.length < pieces; ) {
      const parts = splitPiece(this.waiting[at]);
      this.waiting.splice(at, 1, ...parts);
      if (parts.length === 1) at++;
    }
  }

  /** The earliest waiting piece, with its share of the nodes that are left. */
  take(): Task | undefined {
    let unspent = this.nodeLimit - this.withheldNodes - this.stats.expanded;
    if (unspent < Infinity) for (const { nodeLimit } of this.out) unspent -= nodeLimit;
    if (this.waiting.length === 0 || unspent <= 0) return undefined;
    const nodeLimit = Math.ceil(unspent / this.waiting.length);
    const task = { piece: this.waiting.shift() as Piece, round: this.round, nodeLimit };
    this.out.add(task);
    return task;
  }

  /** Takes in a task's report. A second report of the same task counts for nothing. */
  settle(task: Task, report: Report): void {
    if (report.stoppedBy) this.lastSnapshot = this.snapshot();
    if (!this.out.delete(task)) return;
    this.best = betterPlan(this.best, report.best);
    this.stats = addStats(this.stats, report.stats);
    this.count += report.count;
    this.stoppedBy ??= report.stoppedBy;
    this.passedOver = Math.min(this.passedOver, report.passedOver ?? Infinity);
    if (report.lowerBound < Infinity) this.lowerBound = Math.max(this.lowerBound, report.lowerBound);
    if (this.stoppedBy || this.isFinished || task.round !== this.round) return;

    this.waiting = [...this.waiting, ...report.rest].sort(inActionOrder);
    const isDone = this.waiting.length === 0 && ![...this.out].some(({ round }) => round === this.round);
    if (this.rounds) this.followRound(this.rounds, report, isDone);
    else this.isFinished = isDone;
  }

  private get cost(): number {
    return this.best?.cost ?? Infinity;
  }

  private get workersBound(): number {
    return this.isFinished ? Math.max(this.lowerBound, this.passedOver) : this.lowerBound;
  }

  private truePathOf(plan: IndexedPlan): readonly number[] {
    return plan === this.start?.standIn ? this.start.path : (pathIfLosingTies(plan) ?? plan.path);
  }

  private followRound(rounds: Rounds, { nextLimit, stats }: Report, isDone: boolean): void {
    const soFar = this.roundSoFar;
    soFar.nextLimit = Math.min(soFar.nextLimit, nextLimit);
    soFar.expanded += stats.expanded;
    soFar.cycles += stats.prunedBy.cycle ?? 0;
    if (isDone) {
      const { best } = this;
      const hasPlan = best !== undefined && best.cost - rounds.current.limit <= (best.rounding ?? 0);
      this.endRound({ ...soFar, nextLimit: Math.max(soFar.nextLimit, this.lowerBound) });
      this.lowerBound = rounds.current.lowerBound;
      this.isFinished = hasPlan || this.lowerBound === Infinity;
    } else if (soFar.expanded > rounds.budget) this.endRound(null);
    else return;
    this.waiting = this.isFinished ? [] : [WHOLE];
  }

  /** With no report, the round is given up. */
  private endRound(report: RoundReport | null): void {
    if (report) this.rounds?.complete(report);
    else this.rounds?.giveUp();
    this.endedRounds.push(report);
    this.round = this.rounds?.current;
    this.roundSoFar = { nextLimit: Infinity, expanded: 0, cycles: 0 };
  }

  private scoreOf(cost: number): number | undefined {
    return Number.isFinite(cost) ? flip(this.problem.objective, cost) : undefined;
  }
}
