import type { Turn, Turns } from "../strategy.ts";
import type { Incumbent } from "./incumbent.ts";
import type { Statistics } from "./statistics.ts";

/** What turns are counted in. */
interface Counted {
  readonly statistics: Statistics;
  readonly incumbent: Pick<Incumbent<unknown, unknown>, "lowerBound">;
  readonly timeLimitMs: number;
  readonly nodeLimit: number;
  readonly hasTarget: boolean;
  beginTurn(turn: Turn, endsAt: number): void;
}

/** A driver's {@link Turns}. */
export class TurnKeeper implements Turns {
  private readonly driver: Counted;
  private endsAt = Infinity;

  constructor(driver: Counted) {
    this.driver = driver;
  }

  get expanded(): number {
    return this.driver.statistics.expanded;
  }

  get generated(): number {
    return this.driver.statistics.generated;
  }

  get reopened(): number {
    const { statistics } = this.driver;
    return statistics.memoHits - statistics.cutsBy("memo");
  }

  get maxDepth(): number {
    return this.driver.statistics.maxDepth;
  }

  get lowerBound(): number {
    return this.driver.incumbent.lowerBound;
  }

  get hasDeadline(): boolean {
    return this.driver.timeLimitMs < Infinity || this.driver.nodeLimit < Infinity;
  }

  get hasTarget(): boolean {
    return this.driver.hasTarget;
  }

  get isOver(): boolean {
    return this.expanded >= this.endsAt;
  }

  begin(turn: Turn): void {
    this.endsAt = this.expanded + turn.nodes;
    this.driver.beginTurn(turn, this.endsAt);
  }
}
