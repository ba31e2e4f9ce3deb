import { type Findings, type Piece, type Round, type Walker, WHOLE } from "../division.ts";
import { missingForCounting, missingForHeuristic } from "../needs.ts";
import type { Run, Space, Strategy, Traits } from "../strategy.ts";
import { canBeat, Frame, PackedKey, roundingOf, Stack } from "../toolkit.ts";
import { RoundLimits } from "./round-limits.ts";

/** It keeps no table: in the `library` benchmark a state takes it an eighth of the time that one takes A*. */
const TRAITS: Traits = { raisesBound: true, nodeCost: 1 / 8 };

/** One round of IDA*: a depth-first search of the states whose cost plus floor is within a limit. */
class LimitedSearch<State, Action> implements Walker {
  /** The least f-cost that was past the limit. */
  nextLimit = Infinity;
  /** The work of this round. */
  expanded = 0;
  cycles = 0;
  /** The round is cut short once it has expanded more states than this. */
  budget = Infinity;
  readonly stack: Stack<State, Action>;
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly usesBound: boolean;
  /** The rule that a state past the limit is cut by. */
  private readonly overLimit: string;
  private round: Round = { lowerBound: -Infinity, limit: -Infinity, checksCycles: false };

  constructor(space: Space<State, Action>, run: Run<State, Action>, usesBound: boolean) {
    this.space = space;
    this.run = run;
    this.stack = new Stack(space, run, Frame<State, Action>);
    if (space.has.key) this.stack.root.key = new PackedKey().inFamily();
    this.usesBound = usesBound && space.has.bound;
    this.overLimit = this.usesBound ? "bound" : "depth";
  }

  /** The least that any plan can cost, as far as the initial state shows. */
  firstLimit(): number {
    const { space } = this;
    if (space.isGoal(space.initial)) return space.endCost(space.initial);
    const floor = this.usesBound ? space.floor(space.initial, space.maxDepth) : 0;
    return space.costIsLength ? Math.max(1, floor) : floor;
  }

  begin(piece: Piece, round: Round = this.round): void {
    const firstLimit = this.firstLimit();
    this.round = round;
    this.nextLimit = Infinity;
    this.expanded = 0;
    this.cycles = 0;
    this.run.prove(Math.max(round.lowerBound, firstLimit));
    const isWhole = this.stack.begin(piece);
    if (round.lowerBound >= this.run.cutoff) this.stack.top = undefined;
    else if (isWhole && this.isWithinLimit(this.stack.root, firstLimit))
      this.visit(this.stack.root, firstLimit);
  }

  advance(): boolean {
    const { space, run, stack } = this;
    const isPlain = space.costIsLength && space.maxDepth === Infinity && !this.round.checksCycles;
    if (isPlain && this.usesBound && run.trace === undefined) return this.advanceByMoves();
    for (let node = stack.top; node !== undefined; node = stack.top) {
      if (node.next >= node.end) stack.pop(node);
      else if (run.due()) return false;
      else if (this.undoesNext(node)) node.next++;
      else {
        const child = stack.descend(node);
        if (child.step === Infinity) continue;
        const floor = this.usesBound ? space.floor(child.state, child.movesLeft) : 0;
        if (this.isWithinLimit(child, floor)) this.visit(child, floor);
      }
    }
    return true;
  }

  rest(): Piece {
    return this.stack.rest();
  }

  findings(): Findings {
    return { best: this.stack.best, nextLimit: this.nextLimit };
  }

  /**
   * The same loop where each move counts 1, so that a node's cost is its depth and has no rounding. It makes no
   * frame for a state past the limit. That is half as fast again in the `library` benchmark.
   */
  private advanceByMoves(): boolean {
    const { space, run, stack } = this;
    const { limit } = this.round;
    const hasUndoes = space.has.undoes;
    // It changes only with an offer, or between slices.
    let { cutoff } = run;
    let node = stack.top;
    while (node !== undefined) {
      if (node.next >= node.end) node = node.parent;
      else if (run.due()) break;
      else if (hasUndoes && this.undoesNext(node)) node.next++;
      else {
        const state = node.take(space);
        const cost = node.depth + 1;
        run.countGenerated(cost);
        const floor = space.floor(state, Infinity);
        if (cost + floor > limit) {
          if (cost + floor < this.nextLimit) this.nextLimit = cost + floor;
          run.countPruned("bound");
          continue;
        }
        const child: Frame<State, Action> = stack.frameFor(state, node);
        child.cost = cost;
        if (cost < limit && cost + floor < cutoff && this.expanded < this.budget && !space.isGoal(state)) {
          this.expanded++;
          run.countExpanded();
          child.list(space.actions(state));
          node = child;
        } else {
          stack.top = node;
          this.visit(child, floor);
          node = stack.top;
          cutoff = run.cutoff;
        }
      }
    }
    stack.top = node;
    return node === undefined;
  }

  private undoesNext({ parent, actions, next }: Frame<State, Action>): boolean {
    return parent !== undefined && this.space.undoes(actions[next], parent.action);
  }

  /** Whether a node's cost plus a future is within the limit. If not, the node is cut, and waits for a later round. */
  private isWithinLimit(node: Frame<State, Action>, future: number): boolean {
    const f = node.cost + future;
    if (!(f - this.round.limit > node.rounding + roundingOf(future, f))) return true;
    if (f < this.nextLimit) this.nextLimit = f;
    this.cut(node, this.overLimit);
    return false;
  }

  private visit(node: Frame<State, Action>, floor: number): void {
    const { space, run, stack } = this;
    if (!canBeat(node, floor, run.cutoff)) this.cut(node, "bound");
    else if (space.isGoal(node.state)) this.reachGoal(node, space.endCost(node.state));
    else if (node.movesLeft === 0) stack.trace(node.parent);
    // Where moves count 1, a state that is no goal is at least one move from it.
    else if (space.costIsLength && !this.isWithinLimit(node, 1)) return;
    else if (this.round.checksCycles && this.closesCycle(node)) this.cut(node, "cycle");
    else if (++this.expanded > this.budget) stack.top = undefined;
    else {
      if (run.trace !== undefined) node.id = stack.trace(node.parent);
      stack.push(node);
    }
  }

  private closesCycle(node: Frame<State, Action>): boolean {
    const earlier = this.stack.findRepeat(node);
    if (earlier === undefined || earlier.cost - node.cost > node.rounding) return false;
    this.cycles++;
    return true;
  }

  /** A plan past the limit waits for its round, so that the first best plan in action order always wins. */
  private reachGoal(node: Frame<State, Action>, ending: number): void {
    if (!this.isWithinLimit(node, ending)) return;
    this.stack.trace(node.parent);
    if (!canBeat(node, ending, this.run.cutoff)) return;
    this.stack.offer(node, ending);
    const cost = node.cost + ending;
    if (cost - this.round.lowerBound <= node.rounding + roundingOf(ending, cost)) this.stack.top = undefined;
  }

  private cut(node: Frame<State, Action>, rule: string): void {
    this.run.countPruned(rule);
    if (this.run.trace !== undefined) this.stack.trace(node.parent, rule);
  }
}

/** Searches under a limit that rises from round to round, until one finds a plan or cuts nothing. */
function* deepen<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
  usesBound: boolean,
): Generator<undefined, boolean, undefined> {
  const search = new LimitedSearch(space, run, usesBound);
  const rounds = new RoundLimits(search.firstLimit(), space);
  while (rounds.current.lowerBound < run.cutoff) {
    search.begin(WHOLE, rounds.current);
    search.budget = rounds.budget;
    while (!search.advance()) yield;
    if (search.expanded > rounds.budget) rounds.giveUp();
    else if (search.stack.best) break;
    else rounds.complete(search);
    if (run.due()) yield;
  }
  return true;
}

function deepening(name: string, missing: Strategy["missing"], usesBound: boolean): Strategy {
  return {
    name,
    missing,
    traits: TRAITS,
    search: (space, run) => deepen(space, run, usesBound),
    divide: (space) => ({
      name,
      walker: (run) => new LimitedSearch(space, run, usesBound),
      // The first round has no limit to speak of: it only finds the f-cost of the initial state.
      rounds: () => new RoundLimits(-Infinity, space),
    }),
  };
}

/**
 * IDA*: depth-first rounds under a rising limit on the score plus `bound`, in memory for one path only.
 * It needs `isGoal`, minimizing, and `bound` unless moves count 1.
 *
 * @example
 * ```ts
 * import { defineProblem, idaStar, solveOrThrow } from "@grid/search";
 *
 * // Pay 6 in the fewest coins.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 *   bound: (owed) => Math.ceil(owed / 4),
 * });
 * console.log(solveOrThrow(change, { strategy: idaStar() }).actions.join(" + "));
 * // → 3 + 3
 * ```
 */
export function idaStar(): Strategy {
  return deepening("ida-star", missingForHeuristic, true);
}

/**
 * Depth-first rounds under a rising limit on the number of moves. It needs `isGoal`, minimizing, and
 * neither `step` nor `value`.
 *
 * @example
 * ```ts
 * import { defineProblem, iterativeDeepening, solveOrThrow } from "@grid/search";
 *
 * // Pay 6 in the fewest coins.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 * });
 * console.log(solveOrThrow(change, { strategy: iterativeDeepening() }).actions.join(" + "));
 * // → 3 + 3
 * ```
 */
export function iterativeDeepening(): Strategy {
  return deepening("iterative-deepening", missingForCounting, false);
}
