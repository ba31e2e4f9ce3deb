import type { Memory } from "@grid/search";
import { HeldStates, type PackedKey } from "@grid/search/toolkit";
import { noAverage } from "../errors.ts";
import type { GameRun, Rules } from "../strategy.ts";
import {
  ENDED_SHIFT,
  ENDLESS,
  ESTIMATED,
  EXACT,
  FINAL,
  LOWER,
  MUST_END,
  OVERTIME,
  PESSIMISTIC,
  PROVEN,
  UPPER,
} from "./bounds.ts";
import { History } from "./history.ts";
import { CHANCE, Node } from "./node.ts";
import { type Answer, type Question, WHOLE_GAME } from "./question.ts";
import type { Setting } from "./setting.ts";
import type { TranspositionTable } from "./transposition-table.ts";

const NODE_BYTES = 448;
/** Nearer the horizon than this, a second look costs more than a null window saves. */
const LEAST_DEPTH_TO_SCOUT = 3;
/** Putting moves in order is quadratic. */
const MOST_MOVES_TO_ORDER = 512;
/** Forcing moves that come back to a position would otherwise never end. */
const MOST_FORCING_MOVES = 32;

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
  /** Whether it has stopped short anywhere because of its depth, and because a position was unlikely. */
  hasMetHorizon = false;
  hasMetUnlikely = false;
  /** The positions that it has opened, in all its searches. */
  expanded = 0;
  readonly rules: Rules<State, Action>;
  watcher: Watcher | undefined = undefined;
  private readonly setting: Setting<State, Action>;
  private readonly run: GameRun<Action>;
  private readonly table: TranspositionTable;
  private readonly held: HeldStates<State>;
  private readonly root: Node<State, Action>;
  private readonly history = new History<Action>();
  private top: Node<State, Action> | undefined = undefined;
  private horizon: number = ESTIMATED;
  /** What its entries are marked with, unless they are proven. */
  private basis: number = ESTIMATED;
  /** The bound that only finished games may secure, if any. */
  private mustEnd = 0;
  /** A node at the horizon that waits for `overtime`. */
  private late: Node<State, Action> | undefined = undefined;
  private onBetterMove: Question<State>["onBetterMove"] = undefined;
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

  /** Whether the search at work goes to the end of the game. */
  get isEndless(): boolean {
    return this.root.depth === ENDLESS;
  }

  /** Finds a move too, if there is one and the depth is not 0. So it searches whatever is known of the position. */
  *ask(state: State, changes: Partial<Question<State>>): Generator<undefined, Answer<Action>, undefined> {
    const { root, rules, table } = this;
    const question = this.begin(state, changes);
    const actions = root.depth > 0 ? rules.candidates(state) : [];
    if (actions.length === 0) return yield* this.evaluate(state, changes);
    const hint = rules.has.key && table.load(root.key.set(rules.key(state))) ? table.entry.move : 0;
    this.open(root, actions, question.first ?? hint);
    yield* this.finish(question);
    const { value, proof, height, best, hasTie, side } = root;
    const action = actions[best];
    const rest = root.line?.action === action ? root.line?.rest : undefined;
    const line = side === CHANCE ? undefined : { action, rest };
    return { value, proof, height, action, index: best, hasTie, line };
  }

  /** The same where no move is wanted. */
  *evaluate(
    state: State,
    changes: Partial<Question<State>>,
  ): Generator<undefined, Answer<Action>, undefined> {
    const { root } = this;
    const question = this.begin(state, changes);
    this.visit(root);
    yield* this.finish(question);
    const { value, proof, height } = root;
    return { value, proof, height, action: undefined as Action, index: 0, hasTie: true, line: undefined };
  }

  private begin(state: State, changes: Partial<Question<State>>): Question<State> {
    const { root } = this;
    const question = { ...WHOLE_GAME, ...changes };
    const { horizon, isStrict, overtime } = question;
    // Without bounds, nothing but a finished game secures anything, and one kind of entry serves both.
    const mustEnd = question.mustEnd && this.rules.has.bounds;
    this.horizon = horizon;
    this.mustEnd = mustEnd ? horizon : 0;
    this.basis = horizon | (mustEnd ? MUST_END : 0) | (overtime ? OVERTIME : 0);
    this.isStrict = isStrict;
    this.keysByDepth &&= isStrict;
    this.minLikelihood = question.minLikelihood;
    this.onBetterMove = question.onBetterMove;
    root.state = state;
    root.depth = question.depth;
    root.alpha = question.alpha;
    root.beta = question.beta;
    return question;
  }

  private *finish({ overtime }: Question<State>): Generator<undefined, void, undefined> {
    const { table, run } = this;
    while (this.top !== undefined || this.late !== undefined) {
      const { late } = this;
      if (late !== undefined && overtime !== undefined) {
        this.late = undefined;
        late.settle(yield* overtime(late.state, late), 0, 0);
        this.passUp(late);
      }
      if (table.needsRoom) table.grow(run.memory);
      if (table.needsRoom ? run.due() : this.advance()) yield;
    }
  }

  /** Searches until the root has its answer or something is needed. It returns `true` sooner, if it is time to yield. */
  private advance(): boolean {
    const { run, table } = this;
    for (let node = this.top; node !== undefined && !table.needsRoom && !this.late; node = this.top) {
      if (run.due()) return true;
      if (node.next < node.end) this.descend(node);
      else this.close(node);
    }
    return false;
  }

  private descend(node: Node<State, Action>): void {
    const { rules } = this;
    if (node.next === 1 && this.usesHistory(node)) node.order = this.history.order(node);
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

  /**
   * Without a table the second look starts from nothing, and chance takes no notice of a window. Overtime answers
   * with the window's edge, which in a narrower one would be lost to rounding.
   */
  private paysToScout(node: Node<State, Action>): boolean {
    return node.isWide && this.rules.has.key && !this.hasMetChance && this.basis < OVERTIME;
  }

  /** A game that gives candidates knows their order, and the root keeps its own, which breaks ties. */
  private usesHistory({ depth, ply, end }: Node<State, Action>): boolean {
    const isOrdered = this.rules.has.candidates || this.hasMetChance || this.isEndless;
    return !isOrdered && depth > 0 && ply > 0 && end > 2 && end <= MOST_MOVES_TO_ORDER;
  }

  private addNode(state: State, parent: Node<State, Action>): Node<State, Action> {
    this.held.add(state, parent.state);
    parent.child = new Node(state, parent, parent.key);
    return parent.child;
  }

  private visit(node: Node<State, Action>): void {
    if (this.settleOrOpen(node)) this.passUp(node);
  }

  /** Answers a node at once and returns `true`, or else leaves it to be searched. */
  private settleOrOpen(node: Node<State, Action>): boolean {
    const { rules, table } = this;
    if (rules.has.bounds && this.isOutOfWindow(node)) return true;
    const isHorizon = node.depth <= 0;
    const isKnown = !isHorizon && rules.has.key && table.load(this.keyOf(node));
    if (isKnown && this.recall(node)) return true;

    // At the horizon, no move is worth putting in order.
    const actions = isHorizon ? rules.actions(node.state) : rules.candidates(node.state);
    if (actions.length === 0) node.settle(rules.value(node.state), FINAL, 0);
    else if (isHorizon) return this.stopShort(node);
    else this.open(node, actions, this.firstMove(actions, node, isKnown));
    return actions.length === 0;
  }

  private keyOf(node: Node<State, Action>): PackedKey {
    return node.key.set(this.rules.key(node.state), this.keysByDepth ? node.depth : undefined);
  }

  private atLeast(state: State): number {
    return this.mustEnd === LOWER ? -Infinity : this.rules.atLeast(state);
  }

  private atMost(state: State): number {
    return this.mustEnd === UPPER ? Infinity : this.rules.atMost(state);
  }

  /** Settles a node by the game's own bounds, if they say enough. */
  private isOutOfWindow(node: Node<State, Action>): boolean {
    const least = this.atLeast(node.state);
    const most = this.atMost(node.state);
    if (least === most) node.settle(least, EXACT, 0);
    else if (least >= node.beta) node.settle(least, LOWER, 0);
    else if (most <= node.alpha) node.settle(most, UPPER, 0);
    else return false;
    this.run.countPruned("bound");
    return true;
  }

  /** Settles a node by the entry just loaded, if that says enough. */
  private recall(node: Node<State, Action>): boolean {
    const { value, ended, basis, depth } = this.table.entry;
    const unended = basis === PROVEN ? this.mustEnd & ~ended : 0;
    const bounds = this.table.entry.bounds & this.trusted(basis, depth - node.depth) & ~unended;
    const isEnough =
      bounds === LOWER ? value >= node.beta : bounds === UPPER ? value <= node.alpha : bounds === EXACT;
    if (!isEnough) {
      this.keysByDepth ||= this.isStrict && depth > node.depth;
      return false;
    }
    node.settle(value, (basis === PROVEN ? bounds : 0) | ((ended & bounds) << ENDED_SHIFT), depth);
    this.run.countHit();
    return true;
  }

  /** Which bounds of an entry hold for this search, if the entry looked `deeper` moves further. */
  private trusted(basis: number, deeper: number): number {
    const { horizon } = this;
    if (basis !== PROVEN && basis !== this.basis) return 0;
    // A pessimistic value only rises with depth, and an optimistic one only falls.
    if (deeper > 0) return !this.isStrict ? EXACT : horizon === ESTIMATED ? 0 : EXACT - horizon;
    return deeper === 0 || basis === PROVEN ? EXACT : horizon;
  }

  /** Answers an unfinished game at the horizon and returns `true`, unless it has overtime or forcing moves to play. */
  private stopShort(node: Node<State, Action>): boolean {
    if (node.ply >= this.root.depth) this.hasMetHorizon = true;
    else this.hasMetUnlikely = true;
    if (this.basis >= OVERTIME) {
      this.late = node;
      return false;
    }
    const isEstimated = this.horizon === ESTIMATED;
    node.settle(isEstimated ? this.rules.estimate(node.state) : this.worstCase, 0, 0);
    return !(isEstimated && this.rules.forcing !== undefined && this.openForcing(node));
  }

  /** Quiescence search: the mover takes the better of the estimate and the forcing moves. */
  private openForcing(node: Node<State, Action>): boolean {
    const { rules } = this;
    const { state, value } = node;
    const turn = rules.turn(state);
    const isGoodEnough = turn === "max" ? value >= node.beta : value <= node.alpha;
    if (turn === "chance" || isGoodEnough || node.depth <= -MOST_FORCING_MOVES) return false;
    const actions = rules.forcing?.(state) ?? [];
    if (actions.length === 0) return false;
    this.open(node, actions, 0);
    node.settle(value, 0, 0);
    return true;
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
    if (isKnown) return isOrdered && this.isEndless ? 0 : this.table.entry.move;
    return killer === undefined || isOrdered ? 0 : actions.indexOf(killer);
  }

  private open(node: Node<State, Action>, actions: readonly Action[], first: number): void {
    const { rules } = this;
    const turn = rules.turn(node.state);
    if (node.depth > 0) this.watcher?.enter(node.key);
    this.run.countExpanded();
    this.expanded++;
    // Chance's moves are summed in their own order, so that rounding never differs.
    node.first = turn !== "chance" && first > 0 && first < actions.length ? first : 0;
    node.open(turn === "max" ? 1 : turn === "min" ? -1 : CHANCE, actions);
    if (turn === "chance") this.openChance(node);
    else node.limit = turn === "max" ? this.atMost(node.state) : this.atLeast(node.state);
    this.top = node;
  }

  private openChance(node: Node<State, Action>): void {
    if (!this.hasMetChance) {
      this.setting.hasChance = true;
      this.setting.onChance?.();
    }
    this.hasMetChance = true;
    this.rules.probabilities(node.state, node.actions, node.probabilities);
  }

  private close(node: Node<State, Action>): void {
    if (node.depth > 0) {
      if (this.rules.has.key) this.remember(node);
      if (this.usesHistory(node)) this.history.reward(node);
      this.watcher?.leave?.();
    }
    this.top = node.parent;
    this.passUp(node);
  }

  private remember(node: Node<State, Action>): void {
    const { entry } = this.table;
    const { bounds, proof, height, depth } = node;
    const isProven = (proof & bounds) === bounds;
    entry.value = node.value;
    entry.bounds = bounds;
    entry.basis = isProven ? PROVEN : this.basis;
    // A strict search tells its own entries by their depth, and so cannot give one the height of a later ending.
    entry.ended = isProven || height <= depth || !this.isStrict ? (proof >> ENDED_SHIFT) & bounds : 0;
    entry.depth = isProven ? height : entry.ended === 0 ? depth : Math.max(depth, height);
    entry.move = node.best;
    this.table.store(node.key);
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
      if (parent.depth > 0) parent.killer = parent.actions[parent.index];
      parent.next = parent.end;
      this.run.countPruned("alpha-beta");
    } else if (parent === this.root && parent.next > 1 && parent.best === parent.index)
      this.onBetterMove?.(parent.value, parent.best);
  }

  private average(node: Node<State, Action>, child: Node<State, Action>): void {
    node.average(child);
    if (this.horizon !== ESTIMATED && child.value === this.worstCase) {
      node.settle(child.value, 0, node.height);
      node.next = node.end;
    } else if (Number.isNaN(node.value)) throw noAverage();
  }
}
