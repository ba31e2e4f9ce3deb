import { ProblemError } from "@grid/search";
import { Dice, HeldStates, isOutOfMemory, MemoryAccount } from "@grid/search/toolkit";
import { changedState } from "../changed-state.ts";
import { drawIndex } from "../draw-index.ts";
import type { GameRun, Rules } from "../strategy.ts";
import { TreeNode } from "./tree-node.ts";

const NODE_BYTES = 160;
const MEMORY_SHARE = 0.2;
const PLAYOUTS_WITHOUT_DEADLINE = 100_000;
/** Random play that has not ended by now is estimated. */
const LONGEST_PLAYOUT = 1000;
/** The verdict is renewed each time that the playouts have grown by this part. */
const REPORT_SHARE = 1 / 64;

/** Options of {@link mcts}. */
export interface MctsOptions {
  /** A whole number. The same seed and node limit give the same move. Default: 0. */
  readonly seed?: number;
  /** How much an untried move counts against a good one, where scores span 0 to 1. Default: 1. */
  readonly exploration?: number;
  /** The most playouts. Default: no limit under one on time or nodes, and otherwise 100,000. */
  readonly playouts?: number;
}

/** UCT, which also solves the subtrees that it has seen whole. */
class TreeSearch<State, Action> {
  readonly root: TreeNode<State, Action>;
  private readonly rules: Rules<State, Action>;
  private readonly run: GameRun<Action>;
  private readonly dice: Dice;
  private readonly exploration: number;
  private readonly held: HeldStates<State>;
  private hasRoom = true;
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
    this.dice = new Dice(seed);
    this.exploration = exploration;
    this.held = new HeldStates(account, rules.stateBytes, NODE_BYTES);
    this.root = new TreeNode(rules.initial, undefined as Action, 0, undefined);
  }

  /** Selects a leaf, plays the game out from it, and tells the nodes on the way. */
  *iterate(): Generator<undefined, void, undefined> {
    let node = this.root;
    while (!node.isSolved && (node.visits > 0 || node.ply === 0) && this.expand(node)) {
      if (this.run.due()) yield;
      node = this.select(node);
    }
    // A solved leaf counts as a node too, or a node limit might never be reached.
    if (node.isSolved) this.run.countExpanded();
    const outcome = node.isSolved ? node.mean : node.step + (yield* this.playOut(node));
    this.backUp(node, outcome);
  }

  report(): void {
    const { root } = this;
    const line: Action[] = [];
    for (let node = root.choice(); node !== undefined; node = node.choice()) line.push(node.action);
    const score = root.isSolved ? root.mean : (root.choice() ?? root).mean;
    this.run.report({ score, proven: root.isSolved, line, depth: Math.max(1, line.length) });
  }

  /** Gives a node its children, if it has none and may. The root gets them even where memory is full. */
  private expand(node: TreeNode<State, Action>): boolean {
    const { rules, run } = this;
    if (node.children !== undefined) return true;
    if (!this.hasRoom || node.ply >= run.maxDepth) return false;
    run.countExpanded();
    let actions = rules.candidates(node.state);
    if (actions.length === 0) throw changedState();
    node.turn = rules.turn(node.state);
    if (node.turn === "chance") {
      const probabilities = rules.probabilities(node.state, actions);
      actions = actions.filter((_, index) => probabilities[index] > 0);
      node.probabilities = probabilities.filter((probability) => probability > 0);
    }
    node.children = actions.map((action) => this.makeChild(node, action));
    return true;
  }

  private makeChild(parent: TreeNode<State, Action>, action: Action): TreeNode<State, Action> {
    const { rules } = this;
    const state = rules.apply(parent.state, action);
    const child = new TreeNode(state, action, rules.step(parent.state, action, state), parent);
    this.run.countGenerated(child.ply);
    if (rules.candidates(state).length === 0) child.solve(rules.value(state));
    try {
      if (this.hasRoom) this.held.add(state, parent.state);
    } catch (thrown) {
      if (!isOutOfMemory(thrown)) throw thrown;
      this.hasRoom = false;
    }
    return child;
  }

  private select(node: TreeNode<State, Action>): TreeNode<State, Action> {
    const { side, probabilities } = node;
    const children = node.children as TreeNode<State, Action>[];
    if (probabilities) return children[drawIndex(probabilities, this.dice)];
    const spread = this.high > this.low ? this.high - this.low : 1;
    const weight = this.exploration * spread * Math.sqrt(Math.log(node.visits + 1));
    // Below the root, a side takes a sure result that is as good as any seen. At the root there is no more to learn of one.
    const best = this.high > this.low && !this.rules.has.step ? (side > 0 ? this.high : -this.low) : Infinity;
    let [chosen, most] = [children[0], -Infinity];
    for (const child of children) {
      if (child.isSolved && node.ply === 0) continue;
      if (child.isSolved && side * child.mean >= best) return child;
      const bonus = child.isSolved ? 0 : weight / Math.sqrt(child.visits);
      const promise = child.visits === 0 && !child.isSolved ? Infinity : side * child.mean + bonus;
      if (promise > most) [chosen, most] = [child, promise];
    }
    return chosen;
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
        actions[isChance ? drawIndex(rules.probabilities(state, actions), dice) : dice.below(actions.length)];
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
      if (node !== leaf) node.solveFromChildren();
      if (Number.isNaN(node.mean))
        throw new ProblemError(
          "value",
          "chance leads both to Infinity and to -Infinity, which have no average: use finite values",
        );
      score = node.isSolved ? node.mean : node === leaf ? score : node.step + score;
      node.visits++;
      if (!node.isSolved) node.mean += (tame(score) - node.mean) / node.visits;
    }
    this.low = Math.min(this.low, tame(score));
    this.high = Math.max(this.high, tame(score));
  }
}

/** An infinite score has no mean with others, so in a playout it counts as a very large one. */
function tame(score: number): number {
  return Number.isFinite(score) ? score : Math.sign(score) * Number.MAX_SAFE_INTEGER;
}

/** Monte Carlo tree search. It returns `true` if it has reported a proof. */
export function* searchTree<State, Action>(
  rules: Rules<State, Action>,
  run: GameRun<Action>,
  options: MctsOptions,
  memoryShare: number = MEMORY_SHARE,
): Generator<undefined, true | undefined, undefined> {
  const { playouts = run.hasDeadline ? Infinity : PLAYOUTS_WITHOUT_DEADLINE } = options;
  const search = new TreeSearch(rules, run, options, memoryShare);
  const { root } = search;
  let reportAt = 1;
  while (!root.isSolved && root.visits < playouts) {
    yield* search.iterate();
    if (root.visits < reportAt) continue;
    search.report();
    reportAt = root.visits * (1 + REPORT_SHARE);
  }
  search.report();
  return root.isSolved || undefined;
}
