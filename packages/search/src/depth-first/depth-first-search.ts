import type { Piece } from "../division.ts";
import type { Run, Space } from "../strategy.ts";
import { canBeat, endingOf, roundingOf, Stack } from "../toolkit.ts";
import { CycleCheck } from "./cycle-check.ts";
import { HitRates } from "./hit-rates.ts";
import { Recursion } from "./recursion.ts";
import type { Rule } from "./rule.ts";
import { SearchFrame, THE_PATH } from "./search-frame.ts";

/** A plan that a pruner knows to exist below a node, and that beats the incumbent. */
export interface KnownPlan {
  readonly cost: number;
  readonly rounding: number;
  /** The way to the node. */
  path(): number[];
}

/** Depth-first branch and bound. Of the best plans it finds the first in action order, whatever the pruners. */
export class DepthFirstSearch<State, Action> {
  readonly stack: Stack<State, Action, SearchFrame<State, Action>>;
  readonly cycles: CycleCheck<State, Action> | undefined;
  /** Nodes met so far. */
  visits = 0;
  /** `advance` returns once `visits` is this many, if there is a known plan. */
  pauseAt = 0;
  /** `advance` returns for good once the cycle check has made more cuts than this. */
  mostCycleCuts = Infinity;
  /** A cutoff of its own, beside the run's. */
  ownCutoff = Infinity;
  /** Whether a plan that a pruner knows of may stand in for a search. It then sets `known` and `ownCutoff`. */
  trustsCeilings = false;
  known: KnownPlan | undefined = undefined;
  isTraced: boolean;
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly rules: readonly Rule<State>[];
  private readonly holdsStates: boolean;
  private readonly hitRates: HitRates | undefined;
  private readonly recursion: Recursion<State, Action> | undefined;
  private cutoff = Infinity;
  /** In a whole search, frames shallower than this have no action left to try. In a piece it is -1. */
  private spine = -1;

  constructor(space: Space<State, Action>, run: Run<State, Action>, rules: readonly Rule<State>[]) {
    this.space = space;
    this.run = run;
    this.rules = rules;
    this.stack = new Stack(space, run, SearchFrame<State, Action>);
    this.isTraced = run.trace !== undefined;
    this.holdsStates = rules.some(({ pruning }) => pruning.holdsStates !== false);
    // With a maxDepth, a state met again has fewer moves left, and so is not the same.
    const skipsCycles = space.maxDepth === Infinity && rules.some(({ pruning }) => pruning.skipsCycles);
    this.cycles = skipsCycles ? new CycleCheck(this.stack, run.memory) : undefined;
    this.hitRates = rules.some(({ isOptional }) => isOptional) ? new HitRates() : undefined;
    const needed = rules.filter(({ isOptional }) => !isOptional);
    const mayRecurse = needed.length <= 1 && needed.every(({ isBound }) => isBound);
    this.recursion = mayRecurse ? new Recursion(space, run, this.stack, needed[0]?.name) : undefined;
  }

  get hasManyCycles(): boolean {
    return this.cycles !== undefined && this.cycles.unprovenCuts > this.mostCycleCuts;
  }

  begin(piece: Piece): void {
    this.spine = piece.path.length === 0 ? 0 : -1;
    if (this.recursion) this.recursion.paused = undefined;
    this.refreshCutoff();
    this.cycles?.forget(this.visits);
    const isWhole = this.stack.begin(piece, (frame) => {
      if (this.holdsStates) this.stack.keep(frame);
      frame.reset(this.visits++, Infinity);
      frame.skipsOptional = false;
      this.prune(frame, Infinity);
      // A pruner that remembers this visit may now say that the state is searched elsewhere. It is searched here.
      if (frame.floor === Infinity) frame.floor = -Infinity;
      frame.reliesOn = THE_PATH;
    });
    if (isWhole) this.visit(this.stack.root);
  }

  /** Returns whether the piece is finished. */
  advance(): boolean {
    const { stack, run, recursion } = this;
    this.refreshCutoff();
    if (recursion?.paused !== undefined) {
      recursion.resume(recursion.paused, this.cutoff);
      this.visits = recursion.visits;
      if (recursion.paused !== undefined) return false;
    }
    for (let node = stack.top; node !== undefined; node = stack.top) {
      if (run.due() || (this.known !== undefined && this.visits >= this.pauseAt) || this.hasManyCycles)
        return false;
      if (node.next >= node.end) this.close(node);
      else if (node.cost + node.floor >= this.cutoff) this.abandon(node);
      else {
        const child = stack.descend(node);
        if (this.holdsStates) stack.keep(child);
        if (child.step < Infinity) this.visit(child);
        if (recursion === undefined || stack.top !== child || !this.needsOnlyBound(child)) continue;
        recursion.begin(child, this.cutoff, this.visits);
        this.visits = recursion.visits;
        if (recursion.paused !== undefined) return false;
      }
    }
    return true;
  }

  /** Shows the pruners the path again, after another search has used them. */
  remindPruners(): void {
    for (const frame of this.stack.path())
      for (const { pruning } of this.rules) pruning.floor(frame, Infinity);
  }

  /** The run's cutoff changes only with an offer, or between slices. */
  private refreshCutoff(): void {
    this.cutoff = Math.min(this.run.cutoff, this.ownCutoff);
  }

  /** Whether the bound is the only rule that the children of a node would be asked about. */
  private needsOnlyBound(node: SearchFrame<State, Action>): boolean {
    return !this.isTraced && !this.cycles?.isAlert && (this.hitRates?.skips(node.depth + 1) ?? true);
  }

  private visit(node: SearchFrame<State, Action>): void {
    const { space, stack, cycles } = this;
    const isGoal = space.isGoal(node.state);
    const ending = endingOf(space, node.state, isGoal);
    node.reset(this.visits++, ending);
    node.skipsOptional = this.hitRates?.skips(node.depth) ?? false;
    if (ending < Infinity && canBeat(node, ending, this.cutoff)) {
      if (this.leavesCycle(node.parent)) return;
      stack.offer(node, ending);
      this.refreshCutoff();
    }

    if (isGoal || node.movesLeft === 0) this.finish(node, undefined);
    else if (this.prune(node, this.cutoff)) this.finish(node, this.rules[node.floorRule].name);
    else if (this.trustsCeilings && this.isKnown(node)) this.takeKnownPlan(node);
    else if (cycles !== undefined && (cycles.isAlert || cycles.isDeepest(node)) && this.leavesCycle(node))
      return;
    else if (cycles?.isAlert && cycles.wasSearched(node, this.cutoff)) this.finish(node, "cycle");
    else {
      if (this.isTraced) node.id = stack.trace(node.parent);
      if (node.depth <= this.spine + 1) this.raiseBound(node);
      stack.push(node);
    }
  }

  /** If a node is all that is left to search, its floor holds for every plan to come. */
  private raiseBound(node: SearchFrame<State, Action>): void {
    const { parent } = node;
    if (this.spine < 0 || (parent !== undefined && parent.next < parent.end)) return;
    this.spine = node.depth;
    this.run.prove(Math.min(this.ownCutoff, node.cost + node.floor));
  }

  /** Asks the pruners in turn, and returns whether one of them cut the node. */
  private prune(node: SearchFrame<State, Action>, cutoff: number): boolean {
    const { rules } = this;
    const enough = cutoff - node.cost - node.rounding;
    for (let rule = 0; rule < rules.length; rule++) {
      const { name, pruning, isOptional } = rules[rule];
      if (isOptional && node.skipsOptional) continue;
      const floor = pruning.floor(node, enough);
      if (isOptional && floor > -Infinity) this.hitRates?.countHit(node.depth);
      if (pruning.ceiling !== undefined) node.upper = Math.min(node.upper, pruning.ceiling(node));
      if (floor <= node.floor) continue;
      if (!(floor > node.floor))
        throw new TypeError(`the pruner "${name}" must return a number, but returned ${floor}`);
      const isCut = !canBeat(node, floor, cutoff);
      // A floor that depends on the path is of no use short of a cut, since it would be learnt as a fact.
      if (pruning.dependsOnPath && !isCut) continue;
      node.floor = floor;
      node.floorRule = rule;
      if (!isCut) continue;
      node.lower = floor;
      if (pruning.dependsOnPath) {
        node.reliesOn = THE_PATH;
        this.cycles?.forget(this.visits);
      }
      return true;
    }
    return false;
  }

  /** Whether the node's floor meets a future that it is known to have. */
  private isKnown(node: SearchFrame<State, Action>): boolean {
    return node.upper < Infinity && !canBeat(node, node.floor, node.cost + node.upper);
  }

  private takeKnownPlan(node: SearchFrame<State, Action>): void {
    if (canBeat(node, node.upper, this.cutoff)) {
      if (this.leavesCycle(node.parent)) return;
      const cost = node.cost + node.upper;
      // The floor errs upwards by the rounding of the plan below, and the ceiling does not.
      const rounding = node.rounding + roundingOf(node.upper, cost) + Math.max(0, node.floor - node.upper);
      this.known = { cost, rounding, path: this.stack.trailTo(node).path };
      this.ownCutoff = cost;
      this.refreshCutoff();
    }
    node.lower = node.floor;
    this.finish(node, this.rules[node.floorRule].name);
  }

  /** If the path up to a frame goes round a cycle, cuts it where the cycle closes. */
  private leavesCycle(last: SearchFrame<State, Action> | undefined): boolean {
    const repeat = last && this.cycles?.findCut(last);
    if (repeat === undefined) return false;
    this.stack.pop(repeat);
    this.finish(repeat, "cycle");
    return true;
  }

  /** Ends a node with no search of it: a leaf, or one that a rule cut. */
  private finish(node: SearchFrame<State, Action>, cut: string | undefined): void {
    if (cut !== undefined) this.run.countPruned(cut);
    if (this.isTraced) this.stack.trace(node.parent, cut);
    this.passUp(node);
  }

  /** Drops a frame's untried actions, once its floor shows that they cannot help. */
  private abandon(node: SearchFrame<State, Action>): void {
    const { name } = this.rules[node.floorRule];
    while (node.next < node.end) {
      node.next++;
      this.run.countPruned(name);
      if (this.isTraced) this.stack.trace(node, name);
    }
    node.lower = node.floor;
    this.close(node);
  }

  private close(node: SearchFrame<State, Action>): void {
    const { rules } = this;
    if (node.floor > node.lower) node.lower = node.floor;
    for (let rule = 0; rule < rules.length && node.isProven; rule++)
      if (!(rules[rule].isOptional && node.skipsOptional))
        rules[rule].pruning.learn?.(node, node.lower, node.upper);
    this.hitRates?.countSearch(node.depth, this.visits - node.order);
    this.cycles?.close(node);
    this.stack.pop(node);
    this.passUp(node);
  }

  private passUp({ parent, step, lower, upper, reliesOn }: SearchFrame<State, Action>): void {
    if (parent === undefined) return;
    parent.absorb(step, lower, upper);
    if (reliesOn < parent.reliesOn) parent.reliesOn = reliesOn;
  }
}
