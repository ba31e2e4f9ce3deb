import { improve } from "../local/lns.ts";
import type { Run, Space, Turn, Turns } from "../strategy.ts";
import { isOutOfMemory, MemoryAccount } from "../toolkit.ts";
import { type ProverTraits, Shares } from "./shares.ts";

const TURN_NODES = 128;
const MEMORY_SHARE = 0.25;
/** A prover that finds plans itself works alone this long, so that a short search pays nothing. */
const HEAD_START_WITH_PLAN = 2 ** 15;

/** Takes turns at `lns` between those of a prover, in memory that it gives up when the prover needs it. */
export class Improver<State, Action> {
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly turns: Turns;
  private readonly turn: Turn;
  private readonly shares: Shares;
  private readonly account: MemoryAccount;
  private search: Generator<undefined, boolean, undefined> | undefined = undefined;
  private readonly headStart: number;
  private hasBegun = false;
  private hasEnded = false;
  private countedWork: number;

  /** `workBefore` is what the run had done when the prover began. */
  constructor(
    space: Space<State, Action>,
    run: Run<State, Action>,
    turns: Turns,
    prover: ProverTraits & { readonly winsTies: boolean },
    workBefore: number,
  ) {
    this.space = space;
    this.run = run;
    this.turns = turns;
    this.turn = { name: "lns", nodes: TURN_NODES, yieldsTies: prover.winsTies };
    this.shares = new Shares(prover);
    this.account = new MemoryAccount(run.memory, MEMORY_SHARE * (run.memory.limit ?? Infinity));
    this.countedWork = workBefore;
    this.headStart = prover.needsOpening ? 0 : HEAD_START_WITH_PLAN;
  }

  /** Takes as many turns as it is owed after one of the prover's. */
  *takeTurns(): Generator<undefined, void, undefined> {
    const { run, turns, shares } = this;
    shares.countProving(this.newWork(), turns.lowerBound);
    // A prover that goes deeper with every other state is on its way to a plan. Cut short, it would learn less.
    this.hasBegun ||= turns.expanded > 2 * turns.maxDepth && (!run.best || turns.expanded >= this.headStart);
    while (this.hasBegun && !this.hasEnded) {
      const cost = run.best?.cost ?? Infinity;
      if (turns.lowerBound >= cost || !shares.owesImprover(cost)) break;
      yield* this.takeTurn();
      shares.countImproving(this.newWork(), (run.best?.cost ?? Infinity) < cost);
    }
  }

  /** Frees its memory. If it is given another turn, it starts again from the best plan. */
  release(): void {
    this.search = undefined;
    this.account.releaseAll();
  }

  private *takeTurn(): Generator<undefined, void, undefined> {
    const { turns, account } = this;
    turns.begin(this.turn);
    if (this.search === undefined) {
      this.search = improve(this.space, this.run, account, false);
      account.onPressure(() => this.release());
    }
    const { search } = this;
    try {
      do {
        this.hasEnded = search.next().done === true;
        yield;
      } while (!this.hasEnded && !turns.isOver);
    } catch (thrown) {
      if (!isOutOfMemory(thrown)) throw thrown;
      this.hasEnded = true;
    }
    if (this.hasEnded) this.release();
  }

  private newWork(): number {
    const work = this.turns.expanded + this.turns.generated - this.countedWork;
    this.countedWork += work;
    return work;
  }
}
