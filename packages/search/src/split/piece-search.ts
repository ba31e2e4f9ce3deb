import type { IndexedPlan, Piece, Walker } from "../division.ts";
import type { PreparationLimits } from "../problem.ts";
import { Driver } from "../run/driver.ts";
import { Incumbent } from "../run/incumbent.ts";
import { Statistics } from "../run/statistics.ts";
import type { Division } from "../strategy.ts";
import { Halt } from "../toolkit/halt.ts";
import { admittingTies } from "../toolkit/rounding.ts";
import { betterPlan } from "./indexed-plans.ts";
import type { Report, Task } from "./protocol.ts";
import { comparePaths } from "./split-piece.ts";

/** A running piece's link to the rest of the search. */
export interface PieceControl {
  /** The best plan known when the piece starts. */
  readonly incumbent: IndexedPlan | undefined;
  /** Tells the others of the piece's best cost, or `Infinity`, and returns the best that any has found. */
  share(cost: number): number;
  /** Whether to hand the rest back as soon as it can, given the piece's best cost. */
  shouldReturn(cost: number): boolean;
  /** Whether to stop now, even if the piece must then be done again. */
  mustReturn(cost: number): boolean;
}

/** One worker's part in a search. Its tables last from piece to piece, and hold only proven facts. */
export class PieceSearch {
  private readonly driver: Driver<unknown, unknown>;
  private readonly walker: Walker;

  /** The problem must be prepared already. */
  constructor(division: Division, limits: PreparationLimits) {
    const { memoryLimitBytes, timeLimitMs } = limits;
    // The time limit is the coordinator's to keep. Here it only makes the clock be read often.
    const timed = timeLimitMs === Infinity ? undefined : Number.MAX_VALUE;
    const onImprove = (): void => this.driver.clock.endSlice();
    this.driver = new Driver("minimize", { memoryLimitBytes, timeLimitMs: timed, onImprove });
    this.walker = division.walker(this.driver);
  }

  /** Searches a piece until it is finished, or is to be handed back. */
  run(task: Task, control: PieceControl): Report {
    const { driver } = this;
    const { incumbent } = control;
    driver.incumbent = new Incumbent();
    driver.statistics = new Statistics();
    driver.nodeLimit = task.nodeLimit;
    // Only a plan that comes earlier in action order wins a tie, as it would on one thread.
    if (incumbent) {
      const isEarlier = comparePaths(incumbent.path, task.piece.path) <= 0;
      driver.incumbent.cutoff = isEarlier
        ? incumbent.cost
        : admittingTies(incumbent.cost, incumbent.rounding);
    }

    let rest = [task.piece];
    let isOutOfMemory = false;
    try {
      rest = this.walk(task, control);
    } catch (thrown) {
      if (!(thrown instanceof Halt)) throw thrown;
      isOutOfMemory = thrown.reason === "memory";
    }
    const { best, nextLimit = Infinity, count = 0n, passedOver, metCycles } = this.walker.findings();
    const stoppedBy = isOutOfMemory ? "memory" : metCycles ? "cycles" : undefined;
    return {
      rest: stoppedBy ? [] : rest,
      best: betterPlan(incumbent, best),
      lowerBound: driver.incumbent.lowerBound,
      passedOver,
      nextLimit,
      count,
      stoppedBy,
      stats: driver.stats(),
    };
  }

  private walk({ piece, round, nodeLimit }: Task, control: PieceControl): Piece[] {
    const { driver, walker } = this;
    const found = (): number => driver.incumbent.best?.cost ?? Infinity;
    driver.checkpoint();
    walker.begin(piece, round);
    for (;;) {
      driver.incumbent.cutoff = Math.min(driver.cutoff, admittingTies(control.share(found())));
      if (walker.advance()) return [];
      const mustReturn = driver.statistics.expanded >= nodeLimit || control.mustReturn(found());
      const rest = mustReturn || control.shouldReturn(found()) ? walker.rest() : undefined;
      if (rest !== undefined || mustReturn) return [rest ?? piece];
      driver.checkpoint();
    }
  }
}
