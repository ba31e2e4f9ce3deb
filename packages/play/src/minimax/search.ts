import { type Memory, ProblemError } from "@grid/search";
import { HeldStates, type PackedKey } from "@grid/search/toolkit";
import type { GameRun, Rules } from "../strategy.ts";
import { ENDLESS, ESTIMATED, EXACT, LOWER, PESSIMISTIC, PROVEN, UPPER } from "./bounds.ts";
import { CHANCE, Node } from "./node.ts";
import { type Answer, type Question, WHOLE_GAME } from "./question.ts";
import type { TranspositionTable } from "./transposition-table.ts";

const NODE_BYTES = 448;
/** Nearer the horizon than this, a second look costs more than a null window saves. */
const LEAST_DEPTH_TO_SCOUT = 3;

/** What the searches for one move share. */
export interface Setting<State, Action> {
  readonly rules: Rules<State, Action>;
  readonly run: GameRun<Action>;
  readonly table: TranspositionTable;
  /** Called when a search first meets a chance move. It may throw. */
  meetChance(): void;
}

/** Follows the positions that are searched. It may throw, to end the search. */
export interface Watcher {
  /** The key stays as it is until `leave`. */
  enter(key: PackedKey): void;
  leave?(): void;
}

/**
 * Fail-soft alpha-beta with principal variation search, which averages over chance. Beside each value it tracks
 * whether that is proven. Its stack is its own, so it can pause at any node and go to any depth.
 */
export class MinimaxSearch<State, Action> {
  /** Whether the last search stopped short anywhere because of its depth, and because a position was unlikely. */
  hasMetHorizon = false;
  hasMetUnlikely = false;
  /** The positions that it has opened, in all its searches. */
  expanded = 0;
  watcher: Watcher | undefined = undefined;
  private readonly setting: Setting<State, Action>;
  private readonly rules: Rules<State, Action>;
  private readonly run: GameRun<Action>;
  private readonly table: TranspositionTable;
  private readonly held: HeldStates<State>;
  private readonly root: Node<State, Action>;
  private top: Node<State, Action> | undefined = undefined;
  private horizon: number = ESTIMATED;
  private isStrict = false;
  private minLikelihood = 0;
  private hasMetChance = false;
  /** Set once a strict search meets a position at two depths, whose entries would overwrite each other. */
  private keysByDepth = false;

  /** Its stack is counted in `memory`. */
  constructor(setting: Setting<State, Action>, memory: Memory) {
    this.setting = setting;
    this.rules = setting.rules;
    this.run = setting.run;
    this.table = setting.table;
    this.held = new HeldStates(memory, this.rules.stateBytes, NODE_BYTES);
    this.root = new Node(this.rules.initial, undefined, this.table.family);
  }

  *ask(state: State, changes: Partial<Question>): Generator<undefined, Answer<Action>, undefined> {
    const { root, table, run } = this;
    const { depth, alpha, beta, horizon, isStrict, minLikelihood, first } = { ...WHOLE_GAME, ...changes };
    this.horizon = horizon;
    this.isStrict = isStrict;
    this.keysByDepth &&= isStrict;
    this.minLikelihood = minLikelihood;
    this.hasMetHorizon = false;
    this.hasMetUnlikely = false;
    root.state = state;
    root.depth = depth;
    root.alpha = alpha;
    root.beta = beta;
    // The root is searched whatever is known of its value, since a move is wanted too.
    const hint = this.rules.has.key && table.load(root.key.set(this.rules.key(state))) ? table.entry.move : 0;
    this.open(root, this.rules.candidates(state), first ?? hint);
    while (this.top !== undefined) {
      if (table.needsRoom) table.grow(run.memory);
      if (table.needsRoom ? run.due() : this.advance()) yield;
    }
    const { value, proof, height, best, hasTie, line } = root;
    const action = root.actions[best];
    const reply = line?.action === action ? line?.rest : undefined;
    return { value, proof, height, action, index: best, hasTie, reply };
  }

  /** Searches until the root has its answer or the table must grow. It returns `true` sooner, if it is time to yield. */
  private advance(): boolean {
    const { run, table } = this;
    for (let node = this.top; node !== undefined && !table.needsRoom; node = this.top) {
      if (run.due()) return true;
      if (node.next < node.end) this.descend(node);
      else this.close(node);
    }
    return false;
  }

  private descend(node: Node<State, Action>): void {
    const { rules } = this;
    const action = node.advance();
    const probability = node.side === CHANCE ? node.probabilities[node.index] : 1;
    if (probability === 0) return;
    const state = node.make(rules, node.state, action);
    const child = node.child ?? this.addNode(state, node);
    this.run.countGenerated(child.ply);
    child.state = state;
    child.likelihood = node.likelihood * probability;
    // An unlikely position gets one last move, so that a side's reply to chance is seen before any estimate.
    const isUnlikely = child.likelihood < this.minLikelihood && node.depth > 2;
    child.depth = isUnlikely ? 1 : node.depth - 1;
    node.step = rules.step(node.state, action, state);
    node.isScouting =
      node.next > 1 && node.side !== CHANCE && node.depth >= LEAST_DEPTH_TO_SCOUT && this.paysToScout(node);
    node.passWindow(child);
    this.visit(child);
  }

  /** Without a table the second look starts from nothing, and chance takes no notice of a window. */
  private paysToScout(node: Node<State, Action>): boolean {
    return node.isWide && this.rules.has.key && !this.hasMetChance;
  }

  private addNode(state: State, parent: Node<State, Action>): Node<State, Action> {
    this.held.add(state, parent.state);
    parent.child = new Node(state, parent, parent.key);
    return parent.child;
  }

  private visit(node: Node<State, Action>): void {
    if (this.settleOrOpen(node)) this.passUp(node);
  }

  /** Answers a node at once and returns `true`, or else puts it on the stack. */
  private settleOrOpen(node: Node<State, Action>): boolean {
    const { rules, table } = this;
    if (rules.has.bounds && this.isOutOfWindow(node)) return true;
    const isHorizon = node.depth === 0;
    const isKnown = !isHorizon && rules.has.key && table.load(this.keyOf(node));
    if (isKnown && this.recall(node)) return true;

    // At the horizon, no move is worth putting in order.
    const actions = isHorizon ? rules.actions(node.state) : rules.candidates(node.state);
    if (actions.length === 0) node.settle(rules.value(node.state), EXACT, 0);
    else if (isHorizon) this.stopShort(node);
    else this.open(node, actions, this.firstMove(actions, node, isKnown));
    return this.top !== node;
  }

  private keyOf(node: Node<State, Action>): PackedKey {
    return node.key.set(this.rules.key(node.state), this.keysByDepth ? node.depth : undefined);
  }

  /** Settles a node by the game's own bounds, if they say enough. */
  private isOutOfWindow(node: Node<State, Action>): boolean {
    const least = this.rules.atLeast(node.state);
    const most = this.rules.atMost(node.state);
    if (least === most) node.settle(least, EXACT, 0);
    else if (least >= node.beta) node.settle(least, LOWER, 0);
    else if (most <= node.alpha) node.settle(most, UPPER, 0);
    else return false;
    this.run.countPruned("bound");
    return true;
  }

  /** Settles a node by the entry just loaded, if that says enough. */
  private recall(node: Node<State, Action>): boolean {
    const { value, basis, depth } = this.table.entry;
    const bounds = this.table.entry.bounds & this.trusted(basis, depth - node.depth);
    const isEnough =
      bounds === LOWER ? value >= node.beta : bounds === UPPER ? value <= node.alpha : bounds === EXACT;
    if (!isEnough) {
      this.keysByDepth ||= this.isStrict && depth > node.depth;
      return false;
    }
    node.settle(value, basis === PROVEN ? bounds : 0, depth);
    this.run.countHit();
    return true;
  }

  /** Which bounds of an entry hold for this search, if the entry looked `deeper` moves further. */
  private trusted(basis: number, deeper: number): number {
    const { horizon } = this;
    if (basis !== PROVEN && basis !== horizon) return 0;
    // A pessimistic value only rises with depth, and an optimistic one only falls.
    if (deeper > 0) return !this.isStrict ? EXACT : horizon === ESTIMATED ? 0 : EXACT - horizon;
    return deeper === 0 || basis === PROVEN ? EXACT : horizon;
  }

  private stopShort(node: Node<State, Action>): void {
    if (node.ply === this.root.depth) this.hasMetHorizon = true;
    else this.hasMetUnlikely = true;
    node.settle(this.horizon === ESTIMATED ? this.rules.estimate(node.state) : this.worstCase, 0, 0);
  }

  private get worstCase(): number {
    return this.horizon === PESSIMISTIC ? -Infinity : Infinity;
  }

  /**
   * The index of the move to try first. A game that gives candidates knows their order better than a killer does,
   * and on the way to a proof, better than the table does.
   */
  private firstMove(actions: readonly Action[], { killer }: Node<State, Action>, isKnown: boolean): number {
    const isOrdered = this.rules.has.candidates;
    if (isKnown) return isOrdered && this.root.depth === ENDLESS ? 0 : this.table.entry.move;
    return killer === undefined || isOrdered ? 0 : actions.indexOf(killer);
  }

  private open(node: Node<State, Action>, actions: readonly Action[], first: number): void {
    const { rules } = this;
    const turn = rules.turn(node.state);
    this.watcher?.enter(node.key);
    this.run.countExpanded();
    this.expanded++;
    // Chance's moves are summed in their own order, so that rounding never differs.
    node.first = turn !== "chance" && first > 0 && first < actions.length ? first : 0;
    node.open(turn === "max" ? 1 : turn === "min" ? -1 : CHANCE, actions);
    if (turn === "chance") this.openChance(node);
    else node.limit = turn === "max" ? rules.atMost(node.state) : rules.atLeast(node.state);
    this.top = node;
  }

  private openChance(node: Node<State, Action>): void {
    if (!this.hasMetChance) this.setting.meetChance();
    this.hasMetChance = true;
    this.rules.probabilities(node.state, node.actions, node.probabilities);
  }

  private close(node: Node<State, Action>): void {
    const { table } = this;
    if (this.rules.has.key) {
      const { entry } = table;
      const { bounds } = node;
      const isProven = (node.proof & bounds) === bounds;
      entry.value = node.value;
      entry.bounds = bounds;
      entry.basis = isProven ? PROVEN : this.horizon;
      entry.depth = isProven ? node.height : node.depth;
      entry.move = node.best;
      table.store(node.key);
    }
    this.watcher?.leave?.();
    this.top = node.parent;
    this.passUp(node);
  }

  /** Hands a node's answer to its parent. */
  private passUp(node: Node<State, Action>): void {
    const { parent, value } = node;
    if (value === Infinity) node.proof |= UPPER;
    else if (value === -Infinity) node.proof |= LOWER;
    if (parent === undefined) return;
    if (parent.side === CHANCE) this.average(parent, node);
    else if (parent.isScouting && parent.needsSecondLook(node)) {
      parent.isScouting = false;
      parent.passWindow(node);
      this.visit(node);
    } else if (parent.choose(node) && parent.next < parent.end) {
      parent.killer = parent.actions[parent.index];
      parent.next = parent.end;
      this.run.countPruned("alpha-beta");
    }
  }

  private average(node: Node<State, Action>, child: Node<State, Action>): void {
    node.average(child);
    if (this.horizon !== ESTIMATED && child.value === this.worstCase) {
      node.settle(child.value, 0, node.height);
      node.next = node.end;
    } else if (Number.isNaN(node.value))
      throw new ProblemError(
        "value",
        "chance leads both to Infinity and to -Infinity, which have no average: use finite values",
      );
  }
}
