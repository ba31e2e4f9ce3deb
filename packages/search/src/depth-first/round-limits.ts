import type { Round, RoundReport, Rounds } from "../division.ts";
import type { Space } from "../strategy.ts";

const SLOW_GROWTH = 2;
const BUDGET_FACTOR = 8;
const LEAST_BUDGET = 256;
const CYCLE_SAMPLE = 2000;
const CYCLE_PAYOFF = 0.01;
const ALWAYS_CHECK_FROM = 256;

/**
 * Chooses the limit of each round of iterative deepening. The textbook takes the least f-cost that was
 * cut, which is quadratic when each round adds few nodes: on long chains, or with decimal costs. So after
 * a slow round the limit rises further, and a round that goes too far is given up and tried nearer.
 */
export class RoundLimits implements Rounds {
  private lowerBound: number;
  private checksCycles: boolean;
  private readonly hasKey: boolean;
  private readonly costIsLength: boolean;
  private increment = 0;
  private leastGap = Infinity;
  private lastExpanded = 0;

  constructor(firstLimit: number, { has, costIsLength }: Space<unknown, unknown>) {
    this.lowerBound = firstLimit;
    this.hasKey = has.key;
    this.checksCycles = has.key;
    this.costIsLength = costIsLength;
  }

  get current(): Round {
    return { lowerBound: this.lowerBound, limit: this.limit, checksCycles: this.checksCycles };
  }

  get budget(): number {
    return this.increment === 0 ? Infinity : BUDGET_FACTOR * this.lastExpanded + LEAST_BUDGET;
  }

  giveUp(): void {
    this.increment = this.increment / 4 < this.leastGap ? 0 : this.increment / 4;
  }

  complete({ nextLimit, expanded, cycles }: RoundReport): void {
    const gap = nextLimit - this.limit;
    const isSlow = Number.isFinite(gap) && expanded < SLOW_GROWTH * this.lastExpanded;
    if (isSlow) this.leastGap = Math.min(this.leastGap, gap);
    this.increment = isSlow
      ? 2 * this.increment + gap
      : this.increment / 2 < this.leastGap
        ? 0
        : this.increment / 2;
    this.lowerBound = nextLimit;
    this.lastExpanded = expanded;
    // Where moves count 1, the limit ends any cycle, so keys are worth their cost only if they cut much,
    // or if the limit has grown so far that there may be no plan at all.
    const paysOff = this.checksCycles && (expanded < CYCLE_SAMPLE || cycles > CYCLE_PAYOFF * expanded);
    this.checksCycles = this.hasKey && (!this.costIsLength || paysOff || this.limit >= ALWAYS_CHECK_FROM);
  }

  private get limit(): number {
    return this.lowerBound + this.increment;
  }
}
