import { Dice, HeldStates, isOutOfMemory, MemoryAccount } from "@grid/search/toolkit";
import { drawIndex } from "../draw-index.ts";
import { changedState } from "../errors.ts";
import type { GameRun, Rules } from "../strategy.ts";
import { heapify, siftDown } from "./child-heap.ts";
import { TreeNode } from "./tree-node.ts";

const NODE_BYTES = 160;
/** Random play that has not ended by now is estimated. */
const LONGEST_PLAYOUT = 1000;
/** A node's children are put in order afresh once the weight of exploration has grown by this part. */
const WEIGHT_DRIFT = 1.02;

/** Options of {@link mcts}. */
export interface MctsOptions {
  /** A whole number. The same seed and node limit give the same move. Default: the move's `seed`, or 0. */
  readonly seed?: number;
  /** How much an untried move counts against a good one, where scores span 0 to 1. Default: 1. */
  readonly exploration?: number;
  /** The most playouts. Default: no limit under one on time or nodes, and otherwise 100,000. */
  readonly playouts?: number;
}

/** UCT with bounds on each score, which finished games give and the tree passes up. */
export class TreeSearch<State, Action> {
  readonly root: TreeNode<State, Action>;
  private readonly rules: Rules<State, Action>;
  private readonly run: GameRun<Action>;
  private readonly dice: Dice;
  private readonly exploration: number;
  private readonly held: HeldStates<State>;
  private hasRoom = true;
  /** Whether each of the root's moves is wanted, and so gets as many playouts as any other. */
  isEven = false;
  /** The range of the finite scores so far, to which exploration is scaled. */
  private low = Infinity;
  private high = -Infinity;

  constructor(
    rules: Rules<State, Action>,
    run: GameRun<Action>,
    { seed, exploration = 1 }: MctsOptions,
    memoryShare: number,
  ) {
    const account = new MemoryAccount(run.memory, memoryShare * (run.memory.limit ?? Infinity));
    this.rules = rules;
    this.run = run;
    this.dice = new Dice(seed ?? run.seed);
    this.exploration = exploration;
    this.held = new HeldStates(account, rules.stateBytes, NODE_BYTES);
    this.root = new TreeNode(rules.initial, undefined as Action, 0, undefined);
  }

  /** Selects a leaf, plays the game out from it, and tells the nodes on the way. */
  *iterate(): Generator<undefined, void, undefined> {
    let node = this.root;
    while (node === this.root || (!node.isSolved && node.visits > 0 && this.expand(node))) {
      if (this.run.due()) yield;
      node = this.select(node);
    }
    // A solved leaf counts as a node too, or a node limit might never be reached.
    if (node.isSolved) this.run.countExpanded();
    const outcome = node.isSolved ? node.mean : node.step + (yield* this.playOut(node));
    this.backUp(node, outcome);
  }

  /** The best play from a node, as far as the tree goes. */
  lineFrom(start: TreeNode<State, Action>): TreeNode<State, Action>[] {
    const line: TreeNode<State, Action>[] = [];
    const isOpen = (child: TreeNode<State, Action>): boolean => this.isOpen(child);
    for (let node = start.choice(isOpen); node !== undefined; node = node.choice(isOpen)) line.push(node);
    return line;
  }

  /** Gives a node its children, if it has none and may. The root gets them even where memory is full. */
  expand(node: TreeNode<State, Action>, moves?: readonly Action[]): boolean {
    const { rules, run } = this;
    const { state } = node;
    if (node.children !== undefined) return true;
    if (!this.hasRoom || node.ply >= run.maxDepth) return false;
    run.countExpanded();
    let actions = moves ?? rules.candidates(state);
    if (actions.length === 0) throw changedState();
    node.turn = rules.turn(state);
    node.limit = node.turn === "max" ? rules.atMost(state) : rules.atLeast(state);
    if (node.turn === "chance") {
      const probabilities = rules.probabilities(state, actions);
      actions = actions.filter((_, index) => probabilities[index] > 0);
      node.probabilities = probabilities.filter((probability) => probability > 0);
    }
    node.children = actions.map((action, index) => this.makeChild(node, action, index));
    for (const child of node.children) {
      if (rules.candidates(child.state).length > 0) continue;
      const value = rules.value(child.state);
      child.tighten(value, value, 0);
    }
    return true;
  }

  private makeChild(parent: TreeNode<State, Action>, action: Action, index: number): TreeNode<State, Action> {
    const { rules } = this;
    const state = rules.apply(parent.state, action);
    const child = new TreeNode(state, action, rules.step(parent.state, action, state), parent);
    child.index = index;
    this.run.countGenerated(child.ply);
    try {
      if (this.hasRoom) this.held.add(state, parent.state);
    } catch (thrown) {
      if (!isOutOfMemory(thrown)) throw thrown;
      this.hasRoom = false;
    }
    return child;
  }

  /** Whether there is more to learn of a move: it is not solved, nor sure to be as bad as anything seen. */
  private isOpen(child: TreeNode<State, Action>): boolean {
    const { side } = child.parent as TreeNode<State, Action>;
    const worst =
      this.high > this.low && !this.rules.has.step ? (side > 0 ? this.low : -this.high) : -Infinity;
    return !child.isSolved && child.hoped(side) > worst;
  }

  private priorityOf(child: TreeNode<State, Action>, { side, weight, ply }: TreeNode<State, Action>): number {
    if (ply === 0 && child.isSolved) return -Infinity;
    if (ply === 0 && this.isEven) return -child.visits;
    if (!this.isOpen(child))
      return side * tame(child.mean) - Number(!child.isSolved) * Number.EPSILON * child.visits;
    return child.visits === 0 ? Infinity : side * tame(child.mean) + weight / Math.sqrt(child.visits);
  }

  private select(node: TreeNode<State, Action>): TreeNode<State, Action> {
    const children = node.children as TreeNode<State, Action>[];
    if (node.probabilities) return children[drawIndex(node.probabilities, this.dice.fraction())];
    const spread = this.high > this.low ? this.high - this.low : 1;
    const weight = this.exploration * spread * Math.sqrt(Math.log(node.visits + 2));
    if (weight > WEIGHT_DRIFT * node.weight || WEIGHT_DRIFT * weight < node.weight) {
      node.weight = weight;
      for (const child of children) child.priority = this.priorityOf(child, node);
      heapify(children);
    } else {
      // Only the child that was selected last has changed.
      children[0].priority = this.priorityOf(children[0], node);
      siftDown(children, 0);
    }
    return children[0];
  }

  /** The future of a node under random play. */
  private *playOut({ state: start, ply }: TreeNode<State, Action>): Generator<undefined, number, undefined> {
    const { rules, run, dice } = this;
    const lastPly = Math.min(run.maxDepth, ply + LONGEST_PLAYOUT);
    let [state, steps] = [start, 0];
    let spare: State | undefined;
    for (let reached = ply; ; reached++) {
      const actions = rules.candidates(state);
      run.countExpanded();
      if (run.due()) yield;
      if (actions.length === 0) return steps + rules.value(state);
      if (reached >= lastPly) return steps + rules.estimate(state);
      const isChance = rules.turn(state) === "chance";
      const action =
        actions[
          isChance
            ? drawIndex(rules.probabilities(state, actions), dice.fraction())
            : dice.below(actions.length)
        ];
      const next = rules.apply(state, action, spare);
      run.countGenerated(reached + 1);
      steps += rules.step(state, action, next);
      if (next !== state) spare = state === start || state === rules.initial ? undefined : state;
      state = next;
    }
  }

  private backUp(leaf: TreeNode<State, Action>, outcome: number): void {
    let score = outcome;
    for (let node: TreeNode<State, Action> | undefined = leaf; node !== undefined; node = node.parent) {
      score = node.clamp(node === leaf ? score : node.step + score);
      node.visits++;
      if (!node.isSolved) node.mean += (tame(score) - tame(node.mean)) / node.visits;
    }
    this.low = Math.min(this.low, tame(score), this.rules.has.step ? Infinity : tame(outcome));
    this.high = Math.max(this.high, tame(score), this.rules.has.step ? -Infinity : tame(outcome));
  }
}

/** An infinite score has no mean with others, so in a playout it counts as a very large one. */
function tame(score: number): number {
  return Number.isFinite(score) ? score : Math.sign(score) * Number.MAX_SAFE_INTEGER;
}
