import { missingForCounting } from "../needs.ts";
import type { Run, Space, Strategy } from "../strategy.ts";
import {
  ABSENT,
  Expansion,
  HeldStates,
  KeyTable,
  PackedKey,
  rawKeyOf,
  SearchTree,
  StateStore,
  Successors,
  spaceWith,
} from "../toolkit.ts";
import { BEST_FIRST } from "./traits.ts";

const SLOT_BYTES = 8;

/**
 * The first way to a state is the best, so this keeps no costs and needs no `StateRegistry`. That takes less
 * than half the memory, as the `library` benchmark shows. Nodes are numbered in the order that they are
 * found, so the queue is the numbers from `head` up.
 */
class BreadthFirstSearch<State, Action> {
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly readKey: ((state: State) => unknown) | undefined;
  private readonly tree: SearchTree<State, Action>;
  private readonly seen: KeyTable;
  private readonly queue = new StateStore<State>();
  private readonly held: HeldStates<State>;
  private readonly key = new PackedKey().inFamily();
  private readonly successors: Successors<State, Action>;
  private head = 0;
  /** The depth of the states being made, and the first node of that depth. */
  private depth = 0;
  private layerStart = 0;
  private traced = 0;

  constructor(space: Space<State, Action>, run: Run<State, Action>) {
    this.space = space;
    this.run = run;
    this.readKey = space.has.key ? rawKeyOf(space) : undefined;
    this.tree = new SearchTree(space, run.memory);
    this.seen = new KeyTable(run.memory);
    this.held = new HeldStates(run.memory, space.stateBytes, SLOT_BYTES);
    this.successors = new Successors(space.initial);
    this.visit(space.initial);
  }

  /** Works until it is due to yield, and returns whether the search has ended. */
  advance(): boolean {
    const { space, run, successors } = this;
    while (run.cutoff > this.depth) {
      if (run.due()) return false;
      if (successors.next < successors.end) {
        const child = successors.take(space);
        run.countGenerated(this.depth);
        this.visit(child);
      } else if (this.head === this.tree.size) break;
      else if (this.head === this.layerStart) {
        this.layerStart = this.tree.size;
        run.prove(++this.depth);
      } else this.expandNext();
    }
    return true;
  }

  private expandNext(): void {
    const { successors } = this;
    this.run.countExpanded();
    successors.state = this.queue.take(this.head++);
    this.held.remove();
    successors.list(this.space.actions(successors.state));
  }

  private visit(state: State): void {
    const { space, run, successors, depth, readKey } = this;
    const parent = this.head - 1;
    const index = successors.next - 1;
    const isGoal = space.isGoal(state);
    const isLeaf = isGoal || depth === space.maxDepth;
    const isKnown =
      !isLeaf && readKey !== undefined && this.seen.find(this.key.set(readKey(state))) !== ABSENT;
    run.trace?.({
      id: isLeaf || isKnown ? -2 - this.traced++ : this.tree.size,
      parent,
      action: successors.action,
      cut: isKnown ? "duplicate" : undefined,
    });
    if (isKnown) {
      run.countHit?.();
      run.countPruned("duplicate");
    } else if (isGoal) {
      successors.keep(state);
      run.prove(depth);
      run.offer(depth, state, this.tree.plan(parent, index, successors.action));
    } else if (!isLeaf) {
      successors.keep(state);
      if (readKey !== undefined) this.seen.add(this.key);
      this.held.add(state, successors.state);
      this.queue.put(this.tree.add(parent, index, successors.action), state);
    }
  }
}

function* breadthFirst<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
): Generator<undefined, boolean, undefined> {
  const search = new BreadthFirstSearch(space, run);
  while (!search.advance()) yield;
  return true;
}

/** The same order through a `StateRegistry`, which knows of dominance. */
function* breadthFirstByGroups<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
): Generator<undefined, boolean, undefined> {
  const expansion = new Expansion(spaceWith(space, { floor: () => -Infinity }), run);
  const { nodes } = expansion;
  if (expansion.start()) expansion.keep();
  for (let node = 0; node < nodes.tree.size && nodes.depth(node) + 1 < run.cutoff; node++) {
    if (run.due()) yield;
    run.prove(nodes.depth(node) + 1);
    expansion.open(node);
    while (expansion.hasNext) {
      if (run.due()) yield;
      if (expansion.next()) expansion.keep();
    }
  }
  return true;
}

/**
 * Breadth-first search, for the fewest moves. It needs `isGoal`, minimizing, and neither `step` nor `value`.
 *
 * @example
 * ```ts
 * import { bfs, defineProblem, solveOrThrow } from "@grid/search";
 *
 * // Pay 6 in the fewest coins.
 * const change = defineProblem({
 *   objective: "minimize",
 *   initial: 6,
 *   actions: (owed) => [1, 3, 4].filter((coin) => coin <= owed),
 *   apply: (owed, coin) => owed - coin,
 *   isGoal: (owed) => owed === 0,
 *   key: (owed) => owed,
 * });
 * console.log(solveOrThrow(change, { strategy: bfs() }).actions.join(" + "));
 * // → 3 + 3
 * ```
 */
export function bfs(): Strategy {
  return {
    name: "bfs",
    traits: BEST_FIRST,
    missing: missingForCounting,
    search: (space, run) => (space.dominance ? breadthFirstByGroups : breadthFirst)(space, run),
  };
}
