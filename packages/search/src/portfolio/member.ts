import type { Run, Strategy, Traits, Turns } from "../strategy.ts";
import type { Contender } from "../toolkit.ts";
import { type Work, workOf } from "./policy.ts";

/** A member's search. It returns `true` with a proof. */
export type Steps = Generator<undefined, true | undefined, undefined>;

const NO_TRAITS: Traits = {};

/** What the members of one portfolio share, and how it stood after the last turn of any. */
export class Commons {
  readonly run: Run<unknown, unknown>;
  readonly turns: Turns;
  cost: number;
  reopened = 0;

  constructor(run: Run<unknown, unknown>, turns: Turns) {
    this.run = run;
    this.turns = turns;
    this.cost = run.best?.cost ?? Infinity;
  }
}

/** A search that can pause, with the record of its work. A subclass gives it its role. */
export abstract class Member implements Contender<true>, Work {
  share = 0;
  yieldsTies = false;
  hasEnded = false;
  expanded = 0;
  generated = 0;
  reopened = 0;
  workAtGain = 0;
  depth = 0;
  readonly bounds: number[] = [];
  readonly depths: number[] = [];
  readonly steps: Steps;
  protected readonly commons: Commons;

  constructor(commons: Commons) {
    this.commons = commons;
    this.steps = this.search();
  }

  /** It may be made only when it is first asked for. */
  abstract get strategy(): Pick<Strategy, "name" | "traits">;

  get name(): string {
    return this.strategy.name;
  }

  get traits(): Traits {
    return this.strategy.traits ?? NO_TRAITS;
  }

  afterTurn(expanded: number, generated: number): true | undefined {
    const { commons, bounds } = this;
    const { run, turns } = commons;
    const cost = run.best?.cost ?? Infinity;
    this.expanded += expanded;
    this.generated += generated;
    this.reopened += turns.reopened - commons.reopened;
    if (cost < commons.cost) this.workAtGain = workOf(this);
    this.depth = Math.max(this.depth, turns.depth ?? 0);
    while (2 ** bounds.length <= workOf(this)) {
      bounds.push(turns.lowerBound);
      this.depths.push(this.depth);
    }
    commons.reopened = turns.reopened;
    commons.cost = cost;
    return (!this.yieldsTies && turns.lowerBound >= run.cutoff) || undefined;
  }

  protected abstract search(): Steps;
}
