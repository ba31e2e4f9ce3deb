import type { Memory, Run, Space } from "../strategy.ts";
import { MemoryAccount } from "../toolkit.ts";
import { BeamSearch } from "./beam-search.ts";

/** A pass goes only this deep for each unit of width, so that an endless path cannot trap it. */
const DEPTH_PER_WIDTH = 1024;
/** A pass this wide shows whether states come back at other depths. */
const TELLING_WIDTH = 16;

/** Passes of rising width. They forget earlier layers once that has been seen to lose nothing. */
export class WideningBeam<State, Action> {
  /** The width of the next pass. */
  width = 1;
  /** Whether no plan can beat the incumbent. */
  isProven = false;
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly memory: Memory;
  private readonly isTraced: boolean;
  /** How deep a pass that forgets may go. One that gets there may be going round a cycle. */
  private trustedDepth: number;
  private mustRemember = false;
  /** The tables of a pass stay resident well into the next, so they count until that one ends. */
  private accounts: MemoryAccount[] = [];

  constructor(space: Space<State, Action>, run: Run<State, Action>, memory: Memory, isTraced: boolean) {
    this.space = space;
    this.run = run;
    this.memory = memory;
    this.isTraced = isTraced;
    this.trustedDepth = space.has.key || space.dominance ? 0 : Infinity;
  }

  /** Makes a pass, multiplies the width by `growth`, and returns the work done. */
  *pass(growth: number): Generator<undefined, number, undefined> {
    const { width, run, isTraced } = this;
    const forgets = this.trustedDepth > 0 && !this.mustRemember;
    const deepest = Math.min(DEPTH_PER_WIDTH * width, forgets ? this.trustedDepth : Infinity);
    const account = new MemoryAccount(this.memory);
    this.accounts.push(account);
    const pass = new BeamSearch(this.space, run, account, { width, deepest, forgets, isTraced });
    yield* pass.search();
    if (this.accounts.length > 1) this.accounts.shift()?.releaseAll();

    this.width *= growth;
    this.mustRemember ||= pass.metEarlierLayer || (forgets && pass.depth > this.trustedDepth);
    if (width >= TELLING_WIDTH) this.trustedDepth = Math.max(this.trustedDepth, 2 * pass.depth);
    this.isProven = pass.lowerBound >= run.cutoff;
    run.prove(pass.lowerBound);
    return pass.work;
  }

  release(): void {
    for (const account of this.accounts.splice(0)) account.releaseAll();
  }
}
