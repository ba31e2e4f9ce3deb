import type { Turn, Turns } from "../strategy.ts";
import type { Statistics } from "./statistics.ts";

/** About what untuned code expands. */
const NODES_PER_MS = 500;

/** What turns are counted in. */
interface Counted {
  readonly statistics: Statistics;
  readonly lowerBound: number;
  readonly timeLimitMs: number;
  readonly nodeLimit: number;
  readonly hasTarget: boolean;
  readonly hasSignal: boolean;
}

/** The {@link Turns} of a whole search. */
export class TurnKeeper implements Turns {
  /** The search at work, if turns are taken. */
  name: string | undefined = undefined;
  yieldsTies = false;
  /** The count of states expanded at which its turn is over. */
  endsAt = Infinity;
  depth = 0;
  private readonly run: Counted;

  constructor(run: Counted) {
    this.run = run;
  }

  get expanded(): number {
    return this.run.statistics.expanded;
  }

  get generated(): number {
    return this.run.statistics.generated;
  }

  get reopened(): number {
    const { statistics } = this.run;
    return statistics.memoHits - statistics.cutsBy("memo");
  }

  get maxDepth(): number {
    return this.run.statistics.maxDepth;
  }

  get lowerBound(): number {
    return this.run.lowerBound;
  }

  get hasDeadline(): boolean {
    return this.run.timeLimitMs < Infinity || this.run.nodeLimit < Infinity;
  }

  get horizon(): number | undefined {
    const { nodeLimit, timeLimitMs } = this.run;
    if (nodeLimit < Infinity) return nodeLimit;
    return timeLimitMs < Infinity ? NODES_PER_MS * timeLimitMs : undefined;
  }

  get hasTarget(): boolean {
    return this.run.hasTarget;
  }

  get hasSignal(): boolean {
    return this.run.hasSignal;
  }

  get isOver(): boolean {
    return this.expanded >= this.endsAt;
  }

  begin({ name, nodes, yieldsTies = false }: Turn): void {
    this.name = name;
    this.depth = 0;
    this.yieldsTies = yieldsTies;
    this.endsAt = this.expanded + nodes;
  }
}
