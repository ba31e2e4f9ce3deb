import type { Division, Run, Space, Strategy, Turns } from "../strategy.ts";
import { subSearch, takeTurns } from "../toolkit.ts";
import type { Choice } from "./choose.ts";
import { Improver } from "./improver.ts";
import { Commons, type Member } from "./member.ts";
import { improverShare, isOnlyInCase, nodeCostOf } from "./policy.ts";
import { Prover } from "./prover.ts";

type AnySpace = Space<unknown, unknown>;
type Search = Generator<undefined, boolean, undefined>;

/** The searches that share a run. */
export interface Lineup {
  readonly provers: readonly Choice[];
  readonly improver: Strategy | undefined;
  /** The nodes that the provers have to themselves, where nothing calls for an early plan. Default: the policy's. */
  readonly headStart?: number | undefined;
  /** Told the improver's time, against 1 for the provers, before each turn. */
  readonly onShare?: ((share: number) => void) | undefined;
}

/** Provers and an improver, which share the incumbent and the bound, and take turns until there is a proof. */
class Portfolio {
  private readonly space: AnySpace;
  private readonly commons: Commons;
  private readonly lineup: Lineup;
  private readonly provers: Prover[] = [];
  private readonly improver: Improver | undefined;
  /** The first prover that has not ended, and the memory that was free when it began. */
  private leader: Prover | undefined;
  private available: number;
  private isDivisible: boolean | undefined = undefined;

  constructor(space: AnySpace, run: Run<unknown, unknown>, turns: Turns, lineup: Lineup) {
    this.space = space;
    this.commons = new Commons(run, turns);
    this.lineup = lineup;
    for (const choice of lineup.provers) this.provers.push(new Prover(choice, space, this.commons));
    this.improver = lineup.improver && new Improver(lineup.improver, space, this.commons);
    this.leader = this.provers[0];
    this.available = run.memory.available ?? Infinity;
  }

  *search(): Search {
    const members: Member[] = this.improver ? [...this.provers, this.improver] : this.provers;
    const shareOut = (): void => {
      this.shareOut();
      if (this.improver) this.lineup.onShare?.(this.improver.share * nodeCostOf(this.improver));
    };
    if (yield* takeTurns(this.commons.turns, members, shareOut)) return true;
    const { failure } = this.provers[this.provers.length - 1];
    if (failure !== undefined) throw failure;
    return false;
  }

  private shareOut(): void {
    const { provers, improver, commons } = this;
    if (this.leader?.hasEnded) this.replace(this.leader);
    const { leader } = this;
    if (improver) improver.share = 0;
    if (leader === undefined) return;

    // Shares are of the time, and are then turned into nodes.
    let [busiest, left] = [leader, 1];
    for (const prover of provers) {
      const part = leader === provers[0] && !prover.hasEnded ? (prover.choice.challenge?.(leader) ?? 0) : 0;
      prover.share = part && part / nodeCostOf(prover);
      left -= part;
      if (part > left) busiest = prover;
    }
    leader.share = left / nodeCostOf(leader);
    commons.run.credit?.(busiest.name);
    if (!improver?.isReady || leader.expanded === 0) return;

    const situation = { ...commons, hasBound: this.space.has.bound, headStart: this.lineup.headStart };
    improver.share = improverShare(improver, busiest, situation) / nodeCostOf(improver);
    // Threads must end with the plan of one thread, and only the prover's first best plan is the same for any number.
    if (improver.share === 0) return;
    this.isDivisible ??= provers[0].strategy.divide?.(this.space) !== undefined;
    improver.yieldsTies = this.isDivisible || isOnlyInCase(busiest, situation);
  }

  private replace(ended: Prover): void {
    const { memory } = this.commons.run;
    this.improver?.shed();
    // A frontier has no cache that would give its memory back.
    if (ended.traits.keepsFrontier && this.available < Infinity)
      memory.release(Math.max(0, this.available - (memory.available ?? 0)));
    this.available = memory.available ?? Infinity;
    this.leader = this.provers.find(({ hasEnded }) => !hasEnded);
  }
}

/** A search inside a search has no improver, since it cannot give way in a tie. */
function* runInside(space: AnySpace, run: Run<unknown, unknown>, lineup: Lineup): Search {
  const provers: Strategy = {
    name: "provers",
    search: (_, inner) => runPortfolio(space, inner, { ...lineup, improver: undefined }),
  };
  return (yield* subSearch(provers, space, run, { sharesProofs: true, hasTurns: true })).finished;
}

/** It returns whether there is a proof. */
export function runPortfolio(space: AnySpace, run: Run<unknown, unknown>, lineup: Lineup): Search {
  return run.turns ? new Portfolio(space, run, run.turns, lineup).search() : runInside(space, run, lineup);
}

/** A prover's division, with an improver beside the workers. */
export function divideAndImprove(
  prover: Strategy,
  improver: Strategy,
  space: AnySpace,
): Division | undefined {
  const division = prover.divide?.(space);
  return division && { traits: prover.traits, ...division, name: division.name ?? prover.name, improver };
}
