import { MisfitError } from "../errors.ts";
import type { BestPlan, Memory, Run, Space, Strategy } from "../strategy.ts";
import { MemoryAccount } from "../toolkit/memory-account.ts";
import type { TraceEvent } from "../trace.ts";
import { Incumbent, type LazyActions } from "./incumbent.ts";
import { InnerTurns } from "./inner-turns.ts";

/** Options of {@link subSearch}. */
export interface SubSearchOptions<State, Action> {
  /** The most states that it may expand. Reaching that ends only the inner search. Default: no limit. */
  readonly nodeLimit?: number;
  /** Takes each plan that beats the inner search's last. Default: plans are offered to the outer run. */
  readonly onPlan?: (cost: number, state: State, actions: Action[]) => void;
  /** Only plans that cost less than this are of interest. Without `onPlan`, the outer cutoff applies too. */
  readonly cutoff?: number;
  /** Set it if `space` holds every plan of the outer search, so that its proofs count there. Default: `false`. */
  readonly sharesProofs?: boolean;
  /** Set it to give the inner run `turns` of its own, which end no turn of the outer one. Default: `false`. */
  readonly hasTurns?: boolean;
  /** Whether its states are passed to the outer `trace`. Default: unless there is `onPlan`. */
  readonly isTraced?: boolean;
  /** Where its memory is counted. Default: in the outer run's. */
  readonly memory?: Memory;
}

/** How a search inside a search ended. */
export interface SubSearchResult {
  /** Whether it proved that no plan of its space beats its best plan, or else its cutoff. */
  readonly finished: boolean;
  /** A cost that no plan of its space can go below: `-Infinity` if nothing is known. */
  readonly bound: number;
}

/** Passes work and limits to the outer run, and keeps plans and proofs apart. It throws itself to end its search. */
class SubRun<State, Action> implements Run<State, Action> {
  readonly memory: MemoryAccount;
  readonly trace: ((event: TraceEvent<Action>) => void) | undefined;
  readonly incumbent = new Incumbent<State, Action>();
  readonly turns: InnerTurns | undefined;
  private readonly outer: Run<State, Action>;
  private readonly onPlan: SubSearchOptions<State, Action>["onPlan"];
  private readonly sharesProofs: boolean;
  private nodesLeft: number;

  constructor(outer: Run<State, Action>, options: SubSearchOptions<State, Action>) {
    this.outer = outer;
    this.onPlan = options.onPlan;
    this.sharesProofs = options.sharesProofs ?? false;
    this.nodesLeft = options.nodeLimit ?? Infinity;
    this.incumbent.cutoff = options.cutoff ?? Infinity;
    this.memory = new MemoryAccount(options.memory ?? outer.memory);
    this.turns = options.hasTurns ? new InnerTurns(outer.turns, this.incumbent) : undefined;
    // The tree of a search with plans of its own is no part of the outer one.
    this.trace = (options.isTraced ?? !options.onPlan) ? outer.trace : undefined;
  }

  get cutoff(): number {
    const own = this.incumbent.cutoff;
    return this.onPlan === undefined && this.outer.cutoff < own ? this.outer.cutoff : own;
  }

  get best(): BestPlan | undefined {
    return (this.onPlan === undefined ? this.outer.best : undefined) ?? this.incumbent.best;
  }

  get wishes(): readonly unknown[] | undefined {
    return this.onPlan === undefined ? this.outer.wishes : undefined;
  }

  due(): boolean {
    return this.outer.due() || this.turns?.isOver === true;
  }

  countExpanded(): void {
    if (--this.nodesLeft < 0) throw this;
    this.outer.countExpanded();
    if (this.turns !== undefined) this.turns.expanded++;
  }

  countGenerated(depth: number): void {
    this.outer.countGenerated(depth);
    if (this.turns !== undefined) this.turns.generated++;
  }

  countPruned(rule: string): void {
    this.outer.countPruned(rule);
    if (this.turns !== undefined && rule === "memo") this.turns.reopened--;
  }

  countHit(): void {
    this.outer.countHit?.();
    if (this.turns !== undefined) this.turns.reopened++;
  }

  offer(cost: number, state: State, actions: LazyActions<Action>, rounding?: number): void {
    const kept = cost < this.cutoff ? this.incumbent.offer(cost, state, actions) : undefined;
    if (kept === undefined) return;
    if (this.onPlan) this.onPlan(cost, state, kept.actions());
    else this.outer.offer(cost, state, kept.actions, rounding);
  }

  prove(lowerBound: number): void {
    this.incumbent.prove(lowerBound);
    // Plans at or past its own cutoff were never looked for.
    if (this.sharesProofs) this.outer.prove(Math.min(lowerBound, this.incumbent.cutoff));
  }

  proveUnbounded(): void {
    if (!this.sharesProofs) throw this;
    this.outer.proveUnbounded?.();
  }
}

/**
 * Runs a search inside a search: `yield* subSearch(strategy, space, run)`. It shares the limits, memory and
 * statistics of `run`, and frees its memory when it ends. Its proofs are only returned, since `space` may be
 * a part of the problem.
 */
export function* subSearch<State, Action>(
  strategy: Strategy<NoInfer<State>, NoInfer<Action>>,
  space: Space<State, Action>,
  run: Run<State, Action>,
  options: SubSearchOptions<State, Action> = {},
): Generator<undefined, SubSearchResult, undefined> {
  const missing = strategy.missing?.(space) ?? [];
  if (missing.length > 0)
    throw new MisfitError(
      `${strategy.name} does not fit this inner search: it needs ${missing.join(" and ")}`,
    );
  const inner = new SubRun(run, options);
  try {
    if (yield* strategy.search(space, inner)) inner.prove(Infinity);
  } catch (thrown) {
    if (thrown !== inner) throw thrown;
  } finally {
    inner.memory.releaseAll();
  }
  const { lowerBound } = inner.incumbent;
  return { finished: lowerBound >= inner.cutoff, bound: Math.min(lowerBound, inner.cutoff) };
}
