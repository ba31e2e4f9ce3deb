import { MisfitError } from "../errors.ts";
import type { Run } from "../strategy.ts";
import { ABSENT, PriorityQueue, roundingOf } from "../toolkit.ts";
import type { StateGraph } from "./state-graph.ts";

const LABEL_BYTES = 56;

/**
 * The least cost from the start to each node of a graph, with steps of any sign. It corrects labels until none
 * improves. If it is guided by floors it expands the graph as A* would, and can stop early. Otherwise it first
 * expands all of it, so that a graph with no cycle takes one pass. `bellmanFord` keeps no edges, and may take a pass
 * for each negative step of a path.
 */
export class ShortestPaths<State, Action> {
  readonly costs: number[] = [];
  readonly roundings: number[] = [];
  /** The fewest actions that reach each node at its cost, and the last edge of such a path. */
  readonly lengths: number[] = [];
  readonly parentEdges: number[] = [];
  /** The cost of the best plan so far, and its rounding. */
  best = { cost: Infinity, rounding: 0 };
  private readonly graph: StateGraph<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly isGuided: boolean;
  private readonly queue: PriorityQueue;
  private readonly floors: number[] = [];
  private readonly isQueued: boolean[] = [];
  /** Where steps are negative, each node's place in an order that most edges follow. */
  private ranks: Int32Array | undefined = undefined;
  private corrections = 0;

  constructor(graph: StateGraph<State, Action>, run: Run<State, Action>, usesFloors: boolean) {
    this.graph = graph;
    this.run = run;
    this.isGuided = usesFloors && (graph.space.has.bound || graph.space.costIsLength);
    this.queue = new PriorityQueue(run.memory);
  }

  /** Every plan that costs less than this lies in the graph, and the costs along it are final. */
  get horizon(): number {
    return this.isGuided || this.queue.size === 0 ? this.queue.least() : -Infinity;
  }

  /** Works until `isEnough` says so, or every cost is final. */
  *extend(isEnough: () => boolean = () => false): Generator<undefined, void, undefined> {
    const { graph, run, queue } = this;
    if (this.costs.length === 0) yield* this.start();
    while (queue.size > 0 && !isEnough()) {
      if (run.due()) yield;
      const priority = queue.least();
      const node = queue.pop();
      if (!this.isQueued[node]) continue;
      this.isQueued[node] = false;
      if (!graph.isExpanded(node)) yield* graph.expand(node);
      this.addLabels();
      for (let edge = graph.firstEdge(node); edge < graph.endEdge(node); edge++) this.relax(edge, priority);
    }
  }

  /** How much dearer an edge makes the path to its target than the best path: 0 if only by rounding. */
  reducedCost(edge: number): number {
    const { graph, costs, roundings } = this;
    const [source, target] = [graph.source(edge), graph.target(edge)];
    const cost = costs[source] + graph.step(edge);
    const rounding = roundings[source] + roundingOf(graph.step(edge), cost) + roundings[target];
    return cost - costs[target] > rounding ? cost - costs[target] : 0;
  }

  /** The cost of the best plan that ends at a node, and its rounding. */
  planAt(node: number): { cost: number; rounding: number } {
    const ending = this.graph.endings[node];
    const cost = this.costs[node] + ending;
    return {
      cost,
      rounding: this.costs[node] < Infinity ? this.roundings[node] + roundingOf(ending, cost) : 0,
    };
  }

  private *start(): Generator<undefined, void, undefined> {
    const { graph } = this;
    if (!this.isGuided) {
      for (let node = 0; node < graph.size; node++) yield* graph.expand(node);
      if (graph.hasNegativeStep) this.ranks = yield* reversePostorder(graph, this.run);
    }
    this.addLabels();
    this.costs[0] = 0;
    this.enqueue(0, 0);
  }

  private addLabels(): void {
    const { graph } = this;
    this.run.memory.reserve(LABEL_BYTES * (graph.size - this.costs.length));
    for (let node = this.costs.length; node < graph.size; node++) {
      this.costs.push(Infinity);
      this.roundings.push(0);
      this.lengths.push(0);
      this.parentEdges.push(ABSENT);
      this.isQueued.push(false);
      if (this.isGuided) this.floors.push(this.floorOf(node));
    }
  }

  private floorOf(node: number): number {
    const { space, states, endings } = this.graph;
    const movesLeft = space.maxDepth - this.graph.depth(node);
    if (movesLeft === 0 || space.isGoal(states[node])) return endings[node];
    return Math.max(space.costIsLength ? 1 : -Infinity, space.floor(states[node], movesLeft));
  }

  private relax(edge: number, priority: number): void {
    const { graph, costs, roundings, lengths } = this;
    const source = graph.source(edge);
    const target = graph.target(edge);
    const cost = costs[source] + graph.step(edge);
    const rounding = roundings[source] + roundingOf(graph.step(edge), cost);
    if (costs[target] - cost > rounding) {
      costs[target] = cost;
      roundings[target] = rounding;
    } else if (lengths[source] + 1 >= lengths[target] || this.reducedCost(edge) > 0) return;
    lengths[target] = lengths[source] + 1;
    this.parentEdges[target] = edge;
    if (graph.hasNegativeStep && ++this.corrections > graph.size) this.refuseNegativeCycle(target);
    this.enqueue(target, priority);
  }

  private enqueue(node: number, current: number): void {
    const { ranks } = this;
    const plan = this.graph.endings[node] < Infinity ? this.planAt(node) : this.best;
    if (plan.cost < this.best.cost) this.best = plan;
    let priority = this.costs[node];
    if (this.isGuided) priority += this.floors[node];
    else if (ranks !== undefined) {
      // Bellman–Ford's passes, each in the order of rank. A node of an earlier rank waits for the next pass.
      priority = current - (current % ranks.length) + ranks[node];
      if (priority < current) priority += ranks.length;
    }
    this.isQueued[node] = true;
    if (priority < Infinity) this.queue.push(node, priority, this.costs[node]);
  }

  /** The parent edges lead back to the start, unless a cycle is negative. */
  private refuseNegativeCycle(node: number): void {
    const { graph, parentEdges } = this;
    this.corrections = 0;
    for (let at = node, edges = 0; parentEdges[at] !== ABSENT; at = graph.source(parentEdges[at])) {
      if (++edges > graph.size)
        throw new MisfitError(
          "there is no best score, since a cycle improves it without end. A maxDepth bounds it",
        );
    }
  }
}

/** Ranks the nodes so that every edge outside a cycle leads to a later one. */
function* reversePostorder<State, Action>(
  graph: StateGraph<State, Action>,
  run: Run<State, Action>,
): Generator<undefined, Int32Array, undefined> {
  const ranks = new Int32Array(graph.size).fill(ABSENT);
  const path = [{ node: 0, edge: graph.firstEdge(0) }];
  let next = graph.size;
  for (ranks[0] = 0; path.length > 0; ) {
    if (run.due()) yield;
    const top = path[path.length - 1];
    if (top.edge >= graph.endEdge(top.node)) {
      ranks[top.node] = --next;
      path.pop();
      continue;
    }
    const node = graph.target(top.edge++);
    if (ranks[node] !== ABSENT) continue;
    ranks[node] = 0;
    path.push({ node, edge: graph.firstEdge(node) });
  }
  return ranks;
}
