import type { Memory, Run, Space } from "../strategy.ts";
import { ABSENT, type Child, Expansion, PriorityQueue, StateRegistry } from "../toolkit.ts";

export interface BeamSearchOptions {
  /** The most states kept at each depth. */
  readonly width: number;
  /** States at this depth are dropped. */
  readonly deepest: number;
  /** Whether a state is compared only with those of its own depth. That saves memory, but lets a cycle go round. */
  readonly forgets: boolean;
  readonly isTraced: boolean;
}

/** Lower is more promising: by the bound, else by the score of stopping here, else by the score so far. */
function rankOf({ cost, floor, ending }: Child<unknown>): number {
  return cost + (floor > -Infinity ? floor : ending < Infinity ? ending : 0);
}

/** One pass of beam search, a layer at a time. */
export class BeamSearch<State, Action> {
  /** A cost that no plan through a dropped state can go below. */
  lowerBound = Infinity;
  /** The depth of the layer being expanded. */
  depth = 0;
  /** The states expanded and made. */
  work = 0;
  /** Whether a state has been turned away for one of an earlier layer. */
  metEarlierLayer = false;
  private readonly run: Run<State, Action>;
  private readonly options: BeamSearchOptions;
  private readonly expansion: Expansion<State, Action>;
  /** The layer being made, the least promising node on top. Of equal ranks, that is the one with more to go. */
  private readonly candidates: PriorityQueue;
  /** Its first node, and how many of its nodes are open. */
  private layerStart = 0;
  private kept = 0;

  constructor(
    space: Space<State, Action>,
    run: Run<State, Action>,
    memory: Memory,
    options: BeamSearchOptions,
  ) {
    const nodes = new StateRegistry(space, memory);
    nodes.onRetire = (node): void => {
      if (node >= this.layerStart) this.kept--;
    };
    this.run = run;
    this.options = options;
    this.expansion = new Expansion(space, run, { nodes, isTraced: options.isTraced });
    this.candidates = new PriorityQueue(memory);
  }

  *search(): Generator<undefined, void, undefined> {
    const { run, expansion, candidates } = this;
    const { nodes } = expansion;
    if (expansion.start()) this.admit();
    for (; this.kept > 0; this.depth++) {
      const layer: number[] = [];
      let least = this.lowerBound;
      while (candidates.size > 0) {
        if (run.due()) yield;
        const node = candidates.pop();
        if (!nodes.isOpen(node)) continue;
        layer.push(node);
        least = Math.min(least, nodes.cost(node) + nodes.floor(node));
      }
      run.prove(least);
      if (this.options.forgets) nodes.forget(this.layerStart);
      this.layerStart = nodes.tree.size;
      this.kept = 0;

      for (let node = layer.pop(); node !== undefined; node = layer.pop()) {
        if (run.due()) yield;
        if (this.depth >= this.options.deepest) this.drop(node);
        expansion.open(node);
        for (this.work++; expansion.hasNext; this.work++) {
          if (run.due()) yield;
          nodes.rival = ABSENT;
          if (expansion.next()) this.admit();
          else if (nodes.rival >= 0 && nodes.rival < this.layerStart) this.metEarlierLayer = true;
        }
      }
    }
  }

  private admit(): void {
    const { expansion, candidates } = this;
    const { nodes, child } = expansion;
    const rank = rankOf(child);
    if (this.kept >= this.options.width) {
      while (!nodes.isOpen(candidates.first())) candidates.pop();
      const worst = -candidates.least();
      if (rank > worst || (rank === worst && child.floor >= nodes.floor(candidates.first()))) {
        this.lowerBound = Math.min(this.lowerBound, child.cost + child.floor);
        return void expansion.drop("width");
      }
    }
    const node = expansion.keep();
    candidates.push(node, -rank, child.floor > -Infinity ? -child.floor : -node);
    for (this.kept++; this.kept > this.options.width; ) if (this.drop(candidates.pop())) this.kept--;
  }

  /** Returns whether the node was open. */
  private drop(node: number): boolean {
    const { nodes } = this.expansion;
    if (!nodes.isOpen(node)) return false;
    this.lowerBound = Math.min(this.lowerBound, nodes.cost(node) + nodes.floor(node));
    nodes.drop(node);
    this.run.countPruned("width");
    return true;
  }
}
