import type { IndexedPlan } from "../division.ts";
import type { PreparationLimits, Problem } from "../problem.ts";
import type { Stats } from "../result.ts";
import { Driver } from "../run/driver.ts";
import { spaceOf } from "../run/problem-space.ts";
import { NO_WORK } from "../run/statistics.ts";
import { supervise } from "../run/supervise.ts";
import type { Space, Strategy } from "../strategy.ts";
import { playPlan } from "../toolkit/play-plan.ts";
import { actionsAlong, indexedPlan } from "./indexed-plans.ts";

/** What came of a short time's work of a {@link SpareImprover}. */
export interface Improvement {
  /** Present if it beats the plan that the work started from. */
  readonly plan?: IndexedPlan | undefined;
  /** The states expanded and made. */
  readonly stats: Stats;
  /** Whether it has nothing more to try. */
  readonly isDone: boolean;
}

/** Runs an improver on a thread that a search has to spare, a short time at once. It proves nothing. */
export class SpareImprover {
  private readonly problem: Problem<unknown, unknown>;
  private readonly space: Space<unknown, unknown>;
  private readonly driver: Driver<unknown, unknown>;
  private readonly steps: Generator<undefined, unknown, undefined>;

  /** The problem must be prepared already. */
  constructor(problem: Problem<unknown, unknown>, improver: Strategy, limits: PreparationLimits) {
    this.problem = problem;
    this.space = spaceOf(problem);
    this.driver = new Driver(problem.objective, limits);
    this.steps = supervise({}, this.driver, () => improver.search(this.space, this.driver));
  }

  /** Goes on from `start` if that beats its own best, until `shouldReturn` says so of the best cost. */
  run(start: IndexedPlan | undefined, shouldReturn: (cost: number) => boolean): Improvement {
    const { driver, problem } = this;
    const { incumbent, statistics } = driver;
    const { expanded, generated } = statistics;
    if (start && (start.cost < incumbent.cost || expanded === 0))
      driver.startWith(playPlan(this.space, actionsAlong(problem, start.path)));
    let isDone: boolean;
    do isDone = this.steps.next().done === true;
    while (!isDone && !shouldReturn(incumbent.cost));
    const { best } = driver;
    const plan =
      best && best.cost < (start?.cost ?? Infinity) ? indexedPlan(problem, best.actions()) : undefined;
    const stats = {
      ...NO_WORK,
      expanded: statistics.expanded - expanded,
      generated: statistics.generated - generated,
    };
    return { plan, stats, isDone };
  }
}
