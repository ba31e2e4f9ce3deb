import type { Random } from "@grid/puzzle";
import { solve } from "@grid/search";
import { isProblemError } from "./problem-error.ts";
import { snapshot } from "./snapshot.ts";
import type { Node, StateGraph } from "./state-graph.ts";
import { shortenWays } from "./ways.ts";

/** Large states get fewer moves: this is the snapshot work allowed for each. */
export const WORK_PER_MOVE = 4000;
const BREADTH_FIRST_SHARE = 0.7;
const DIVES = 24;
const GUIDE_NODES_PER_MOVE = 5;

/** Explores a problem from its start outwards, and then, if it is too large for that, by samples. */
export class Explorer<State, Action> {
  private readonly graph: StateGraph<State, Action>;
  private readonly random: Random;
  private readonly maxMoves: number;

  constructor(graph: StateGraph<State, Action>, random: Random, maxMoves: number) {
    this.graph = graph;
    this.random = random;
    this.maxMoves = maxMoves;
  }

  /** Returns whether every reachable state was seen. */
  run(): boolean {
    const { graph } = this;
    const [root] = graph.nodes;
    if (!root) return false;
    if (this.spread(root, BREADTH_FIRST_SHARE)) return true;
    if (graph.findings.size === 0)
      this.climb(this.followBestPlan(root), this.spent() + (1 - BREADTH_FIRST_SHARE) / 2);
    for (let dive = 0; dive < DIVES && this.canGoOn(1); dive++) {
      const share = (1 - this.spent()) / (DIVES - dive);
      this.climb(this.dive(root), Math.min(1, this.spent() + share));
    }
    shortenWays(root);
    return false;
  }

  private spent(): number {
    const { moves, probe, footprint } = this.graph;
    return Math.max(Math.max(moves, probe.work / WORK_PER_MOVE) / this.maxMoves, footprint.share);
  }

  /** The moves allowed in all: fewer than were asked for, if memory will run out first. */
  private affordableMoves(): number {
    return Math.min(this.maxMoves, Math.ceil(this.graph.moves / this.graph.footprint.share));
  }

  private canGoOn(until: number): boolean {
    return this.graph.findings.size === 0 && this.spent() < until;
  }

  /** Breadth-first from a node. It returns whether it saw all that the node leads to. */
  private spread(start: Node<State, Action>, until: number, done = new Set<Node<State, Action>>()): boolean {
    const queue = new Set([start]);
    for (const node of queue) {
      const isOpen = (): boolean => !node.edges && this.graph.isLive(node);
      if (isOpen() && this.graph.moves > 0 && !this.canGoOn(until)) return false;
      done.add(node);
      for (const { to } of this.graph.expand(node)) if (!done.has(to)) queue.add(to);
      if (isOpen()) return false;
    }
    return this.graph.findings.size === 0;
  }

  /** Futures are known exactly only near the ends of plans, so a sample explores back from one. */
  private climb(path: readonly Node<State, Action>[], until: number): void {
    const done = new Set<Node<State, Action>>();
    for (const node of path.toReversed()) if (!this.spread(node, until, done)) return;
  }

  private dive(root: Node<State, Action>): Node<State, Action>[] {
    const path = [root];
    const until = this.spent() + (1 - BREADTH_FIRST_SHARE) / 4;
    const longest = Math.min(this.graph.probe.maxDepth, this.affordableMoves() / DIVES);
    while (path.length <= longest && this.canGoOn(until)) {
      const edges = this.graph.expand(path[path.length - 1]);
      if (edges.length === 0) break;
      path.push(this.random.pick(edges).to);
    }
    return path;
  }

  /** Random moves seldom reach a goal, and a bound can be judged only against a real plan. */
  private followBestPlan(root: Node<State, Action>): Node<State, Action>[] {
    const path = [root];
    for (const action of this.guide()) {
      const { text } = snapshot(action);
      const edge = this.graph
        .expand(path[path.length - 1])
        .find((other) => snapshot(other.action).text === text);
      if (!edge || !this.canGoOn(1)) break;
      path.push(edge.to);
    }
    return path;
  }

  /** The states that a search for the check may expand. Where it cannot weigh them, it may make only as many as fit. */
  guideNodes(): number {
    const { footprint, nodes } = this.graph;
    const wanted = GUIDE_NODES_PER_MOVE * this.affordableMoves();
    if (!footprint.isMeasured) return wanted;
    const expanded = nodes.filter(({ edges }) => edges).length;
    return Math.min(wanted, Math.ceil(expanded / footprint.share));
  }

  private guide(): readonly Action[] {
    try {
      const result = solve(this.graph.probe.problem, {
        nodeLimit: this.guideNodes(),
        memoryLimitBytes: this.graph.footprint.limit,
      });
      return "actions" in result ? result.actions : [];
    } catch (error) {
      if (!isProblemError(error)) throw error;
      const finding = {
        method: error.method,
        message: `deep in a search, ${error.message}`,
        actions: [],
      };
      this.graph.findings.add({ ...finding, values: ["a valid result", error.message] });
      return [];
    }
  }
}
