import type { Stats } from "@grid/search";
import {
  comparePaths,
  type Division,
  type Incumbent,
  type Piece,
  type Report,
  Schedule,
  splitPiece,
  type Task,
  WHOLE,
} from "@grid/search/internal";
import { addStats, NO_WORK } from "./totals.ts";

/** The account of a divided search: which pieces are waiting or out, and what the finished ones came to. */
export class Ledger {
  best: Incumbent | undefined = undefined;
  /** A cost that no plan still to be found can go below. It is `Infinity` once the search is complete. */
  floor = -Infinity;
  count = 0n;
  stats: Stats = NO_WORK;
  setback: Report["setback"] = undefined;
  /** In action order. */
  private waiting: Piece[] = [WHOLE];
  private readonly out = new Set<Task>();
  private readonly nodeLimit: number;
  private readonly schedule: Schedule | undefined;
  private round: Task["round"] = undefined;
  private roundSoFar = { nextLimit: Infinity, expanded: 0, cycles: 0 };

  constructor(division: Division, nodeLimit: number) {
    this.nodeLimit = Math.floor(nodeLimit);
    // The first round has no limit to speak of: it only finds the estimate of the initial state.
    this.schedule =
      division.kind === "rounds"
        ? new Schedule(-Infinity, division.hasKey, division.costIsLength)
        : undefined;
    if (this.schedule) this.startRound(this.schedule);
  }

  get isComplete(): boolean {
    return this.floor === Infinity;
  }

  get tasksOut(): number {
    return this.out.size;
  }

  get hasWaiting(): boolean {
    return this.waiting.length > 0;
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
    let unspent = this.nodeLimit - this.stats.expanded;
    if (unspent < Infinity) for (const { nodeLimit } of this.out) unspent -= nodeLimit;
    if (this.waiting.length === 0 || unspent <= 0) return undefined;
    const nodeLimit = Math.ceil(unspent / this.waiting.length);
    const task = { piece: this.waiting.shift() as Piece, round: this.round, nodeLimit };
    this.out.add(task);
    return task;
  }

  /** Takes in a task's report. A second report of the same task counts for nothing. */
  settle(task: Task, report: Report): void {
    if (!this.out.delete(task)) return;
    const { best } = report;
    if (best && (!this.best || (best.cost - this.best.cost || comparePaths(best.path, this.best.path)) < 0))
      this.best = best;
    this.stats = addStats(this.stats, report.stats);
    this.count += report.count;
    this.setback ??= report.setback;
    if (report.floor < Infinity) this.floor = Math.max(this.floor, report.floor);
    if (this.setback || task.round !== this.round) return;

    this.waiting = [...this.waiting, ...report.rest].sort((a, b) => comparePaths(a.path, b.path));
    const isDone = this.waiting.length === 0 && ![...this.out].some(({ round }) => round === this.round);
    if (this.schedule) this.followRound(this.schedule, report, isDone);
    else if (isDone) this.floor = Infinity;
  }

  private followRound(schedule: Schedule, { nextLimit, stats }: Report, isDone: boolean): void {
    const soFar = this.roundSoFar;
    soFar.nextLimit = Math.min(soFar.nextLimit, nextLimit);
    soFar.expanded += stats.expanded;
    soFar.cycles += stats.prunedBy.cycle ?? 0;
    if (isDone) {
      const hasPlan = this.best !== undefined && this.best.cost <= schedule.limit;
      schedule.complete({ ...soFar, nextLimit: Math.max(soFar.nextLimit, this.floor) });
      this.floor = hasPlan ? Infinity : schedule.floor;
    } else if (soFar.expanded > schedule.budget) schedule.giveUp();
    else return;
    this.waiting = [];
    if (!this.isComplete) this.startRound(schedule);
  }

  private startRound({ floor, limit, checksCycles }: Schedule): void {
    this.round = { floor, limit, checksCycles };
    this.roundSoFar = { nextLimit: Infinity, expanded: 0, cycles: 0 };
    this.waiting = [WHOLE];
  }
}
