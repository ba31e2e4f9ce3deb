import type { Limits, SolveOptions } from "../options.ts";
import { ADVANCE, BESIDE_WORKERS, IMPROVER_MEMORY } from "../portfolio/policy.ts";
import { runPortfolio } from "../portfolio/portfolio.ts";
import type { Problem } from "../problem.ts";
import type { Stats } from "../result.ts";
import { DEFAULT_MEMORY_BYTES } from "../run/check-options.ts";
import { Driver } from "../run/driver.ts";
import type { Offer } from "../run/incumbent.ts";
import { spaceOf } from "../run/problem-space.ts";
import { supervise } from "../run/supervise.ts";
import { playStart } from "../start-from.ts";
import type { Division, Strategy } from "../strategy.ts";
import type { DividedSearch } from "./divided-search.ts";

/** The limits of the search that an {@link Improver} is part of. */
export type ImproverLimits = Pick<Limits, "timeLimitMs" | "nodeLimit" | "memoryLimitBytes" | "signal"> &
  Pick<SolveOptions, "stopAt" | "stopAtGap" | "startFrom">;

/**
 * Runs a division's `improver` on this thread, a slice at a time, and gives its plans and bounds to the search. It is
 * the portfolio of `auto`, in which a stand-in for the workers is the prover: its turn passes as they report nodes.
 */
export class Improver {
  /** Its part of the memory cap. */
  readonly memoryLimitBytes: number;
  private readonly search: DividedSearch;
  private readonly driver: Driver<unknown, unknown>;
  private steps: Generator<undefined, unknown, undefined> | undefined;
  /** The workers' states that the driver has counted. */
  private readonly counted = { expanded: 0, generated: 0 };
  private share = 0;
  private isWorkersTurn = false;
  private shared: Offer<unknown, unknown> | undefined = undefined;

  /** The problem must be prepared already. */
  constructor(
    problem: Problem<unknown, unknown>,
    division: Division,
    search: DividedSearch,
    limits: ImproverLimits,
  ) {
    const { timeLimitMs, nodeLimit = Infinity, stopAt, stopAtGap } = limits;
    this.search = search;
    this.memoryLimitBytes = BESIDE_WORKERS.memory * (limits.memoryLimitBytes ?? DEFAULT_MEMORY_BYTES);
    this.driver = new Driver(problem.objective, {
      // The caller hears the signal.
      signal: limits.signal && { aborted: false },
      timeLimitMs,
      nodeLimit: BESIDE_WORKERS.nodes * nodeLimit,
      memoryLimitBytes: this.memoryLimitBytes / IMPROVER_MEMORY,
      stopAt,
      stopAtGap,
    });
    if (limits.startFrom && search.best === undefined)
      this.driver.wishes = playStart(spaceOf(problem), limits.startFrom, true).actions;
    if (nodeLimit < Infinity) search.withheldNodes = this.driver.nodeLimit;
    const workers: Strategy = {
      name: "workers",
      traits: division.traits,
      search: () => this.followWorkers(),
      divide: () => division,
    };
    const onShare = (share: number): void => {
      this.share = share;
    };
    const lineup = { provers: [{ make: () => workers }], improver: division.improver, onShare };
    this.steps = supervise({}, this.driver, () => runPortfolio(spaceOf(problem), this.driver, lineup));
  }

  /** Its own work. */
  get stats(): Stats {
    const { expanded, generated, ...rest } = this.driver.stats();
    const { counted } = this;
    return { ...rest, expanded: expanded - counted.expanded, generated: generated - counted.generated };
  }

  /** The part of all threads' time that improving deserves just now, from 0 to 1. */
  get partOfTime(): number {
    return this.steps === undefined ? 0 : this.share / (1 + this.share);
  }

  /** Whether it has anything to do before the workers have done more. */
  get isDue(): boolean {
    return this.steps !== undefined && !(this.isWorkersTurn && this.uncounted === 0);
  }

  /** Works for about a millisecond. */
  slice(): void {
    const { driver, search, steps } = this;
    // One that throws is not stepped again.
    this.steps = undefined;
    const isDone = steps?.next().done ?? true;
    this.steps = steps;
    const { best } = driver;
    if (best !== this.shared && best !== undefined) search.suggest(best.actions());
    this.shared = best;
    search.suggestBound(driver.lowerBound);
    if (isDone) this.retire();
  }

  /** Ends its work for good. */
  retire(): void {
    this.steps?.return(undefined);
    this.steps = undefined;
    this.search.withheldNodes = this.stats.expanded;
  }

  /** While there is no plan and no worker is heard from, the improver need not wait for any. */
  private get uncounted(): number {
    const { best, stats, tasksOut } = this.search;
    const isAlone = best === undefined && (stats.expanded === 0 || tasksOut === 0);
    return isAlone ? ADVANCE : Math.max(0, ADVANCE + stats.expanded - this.counted.expanded);
  }

  private *followWorkers(): Generator<undefined, boolean, undefined> {
    const { driver, search, counted } = this;
    const { statistics, turns } = driver;
    for (;;) {
      const plan = search.best !== undefined && search.best.cost < driver.incumbent.cost && search.plan();
      if (plan) {
        driver.offer(search.best?.cost ?? Infinity, plan.state, plan.actions, search.best?.rounding);
        this.shared = driver.best;
      }
      if (search.bound !== undefined)
        driver.prove(driver.objective === "minimize" ? search.bound : -search.bound);

      const expanded = Math.min(this.uncounted, turns.endsAt - turns.expanded);
      const generated = Math.round((expanded * (search.stats.generated + 1)) / (search.stats.expanded + 1));
      for (const tally of [statistics, counted]) {
        tally.expanded += expanded;
        tally.generated += generated;
      }
      driver.nodeLimit += expanded;
      this.isWorkersTurn = !turns.isOver;
      yield;
    }
  }
}
