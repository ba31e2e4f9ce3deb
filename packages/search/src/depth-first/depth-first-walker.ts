import { type Findings, type IndexedPlan, type Piece, type Walker, WHOLE } from "../division.ts";
import type { Pruner } from "../pruner.ts";
import type { Run, Space } from "../strategy.ts";
import { justAbove, marginOf } from "../toolkit.ts";
import { DepthFirstSearch, type KnownPlan } from "./depth-first-search.ts";
import { type Rule, startRules } from "./rule.ts";

/** The search does this many times the work of finding a known plan, before it stops to find another. */
const WORK_BETWEEN_FINDS = 4;

/**
 * Depth-first search that also uses what the memo knows to be possible. The memo holds no actions, since
 * eviction and symmetric keys would break them. So a known future that beats the incumbent only lowers the
 * cutoff, and now and then a second search finds the plan, which that cutoff steers straight to. Finding each
 * one would make dynamic programming quadratic.
 */
export class DepthFirstWalker<State, Action> implements Walker {
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly pruners: readonly Pruner<State, Action>[];
  private rules: readonly Rule<State>[];
  private main: DepthFirstSearch<State, Action>;
  private finder: DepthFirstSearch<State, Action> | undefined = undefined;
  /** The plan that `finder` is looking for, and how many nodes it had met before. */
  private sought: { readonly most: number; readonly visitsBefore: number } | undefined = undefined;
  private found: IndexedPlan | undefined = undefined;
  private piece: Piece = WHOLE;

  /** Past `mostCycleCuts` cuts inside cycles, it stops. */
  constructor(
    space: Space<State, Action>,
    run: Run<State, Action>,
    pruners: readonly Pruner<State, Action>[],
    mostCycleCuts: number,
  ) {
    this.space = space;
    this.run = run;
    this.pruners = pruners;
    this.rules = startRules(this.pruners, this.space, this.run);
    this.main = new DepthFirstSearch(space, run, this.rules);
    this.main.mostCycleCuts = mostCycleCuts;
    this.main.trustsCeilings = this.rules.some(({ pruning }) => pruning.ceiling !== undefined);
  }

  /** Whether it has stopped because cycles abound. */
  get hasManyCycles(): boolean {
    return this.main.hasManyCycles;
  }

  begin(piece: Piece): void {
    this.piece = piece;
    this.sought = undefined;
    this.found = undefined;
    this.main.known = undefined;
    this.main.ownCutoff = Infinity;
    this.main.begin(piece);
  }

  advance(): boolean {
    for (;;) {
      if (this.sought !== undefined && !this.findKnownPlan()) return false;
      const { main } = this;
      const isFinished = main.advance();
      if (main.known === undefined || !(isFinished || main.visits >= main.pauseAt)) return isFinished;
      this.seek(main.known);
    }
  }

  rest(): Piece | undefined {
    if (this.main.known === undefined) return this.main.stack.rest();
    this.main.pauseAt = 0;
    return undefined;
  }

  findings(): Findings {
    const { found } = this;
    const own = this.main.stack.best;
    return { best: own && !(found && found.cost < own.cost) ? own : found, metCycles: this.hasManyCycles };
  }

  /** Searches the piece again, with pruners that remember nothing, and with no trust in known plans. */
  private startOver(): void {
    const { mostCycleCuts } = this.main;
    this.found = this.findings().best;
    this.rules = startRules(this.pruners, this.space, this.run);
    this.main = new DepthFirstSearch(this.space, this.run, this.rules);
    this.main.mostCycleCuts = mostCycleCuts;
    this.main.begin(this.piece);
  }

  private seek({ cost, rounding, path }: KnownPlan): void {
    this.finder ??= new DepthFirstSearch(this.space, this.run, this.rules);
    const { finder } = this;
    const indexes = path();
    // A known plan was summed from its end, and will now be summed from its start.
    this.sought = { most: cost + marginOf(rounding), visitsBefore: finder.visits };
    finder.isTraced = false;
    finder.ownCutoff = justAbove(this.sought.most);
    finder.begin({ path: indexes, ends: indexes.map((index) => index + 1) });
  }

  /** Returns whether the main search can go on. */
  private findKnownPlan(): boolean {
    const { main, finder, sought } = this;
    if (!finder || !sought || !finder.advance()) return false;
    this.found = finder.stack.best ?? this.found;
    this.sought = undefined;
    if (this.run.cutoff <= sought.most) {
      main.known = undefined;
      main.ownCutoff = Infinity;
      main.pauseAt =
        main.visits + WORK_BETWEEN_FINDS * (finder.visits - sought.visitsBefore + main.stack.path().length);
      main.remindPruners();
    } else {
      // A cut that depends on the path has hidden the plan. What was cut in its name must be searched after all.
      this.startOver();
    }
    return true;
  }
}
