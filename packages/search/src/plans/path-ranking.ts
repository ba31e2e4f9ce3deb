import type { Run } from "../strategy.ts";
import { ABSENT, MemoryAccount, PriorityQueue } from "../toolkit.ts";
import type { ShortestPaths } from "./shortest-paths.ts";
import type { StateGraph } from "./state-graph.ts";

const SUFFIX_BYTES = 96;

/** The last moves of some plans, as a linked list from `node` to their ending. */
interface Suffix {
  readonly node: number;
  /** The edge from `node`, or `ABSENT` at the ending. */
  readonly edge: number;
  readonly rest: Suffix | undefined;
  /** The cost of the best plan that ends so. */
  readonly cost: number;
}

/**
 * Yields the plans of a graph, cheapest first, by Yen's algorithm as Lawler put it. A suffix stands for all plans
 * that end with it. The best of them is yielded, and the rest fall into the suffixes that branch off that one.
 */
export class PathRanking<State, Action> {
  private readonly graph: StateGraph<State, Action>;
  private readonly paths: ShortestPaths<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly isLoopless: boolean;
  private readonly memory: MemoryAccount;
  private readonly queue: PriorityQueue;
  private readonly suffixes: Suffix[] = [];

  constructor(
    graph: StateGraph<State, Action>,
    paths: ShortestPaths<State, Action>,
    run: Run<State, Action>,
    isLoopless: boolean,
  ) {
    this.graph = graph;
    this.paths = paths;
    this.run = run;
    this.isLoopless = isLoopless;
    this.memory = new MemoryAccount(run.memory);
    this.queue = new PriorityQueue(this.memory);
  }

  /** Yields the edges of each plan that costs less than `horizon`, with its cost, and `undefined` to pause. */
  *below(horizon: number): Generator<{ edges: number[]; cost: number } | undefined, void, undefined> {
    const { graph, paths, run, queue } = this;
    for (let node = 0; node < graph.size; node++) {
      if (run.due()) yield;
      this.enqueue({ node, edge: ABSENT, rest: undefined, cost: paths.planAt(node).cost });
    }
    while (queue.least() < horizon) {
      if (run.due()) yield;
      const priority = queue.least();
      const place = queue.pop();
      const suffix = this.suffixes[place];
      const passed = new Set<number>();
      for (let at: Suffix | undefined = suffix; this.isLoopless && at; at = at.rest)
        passed.add(graph.keyOf(at.node));
      const path = this.isLoopless
        ? yield* this.pathAvoiding(passed, suffix.node)
        : this.bestPath(suffix.node);
      if (path === undefined) continue;
      const cost = path.reduce((sum, edge) => sum + paths.reducedCost(edge), suffix.cost);
      if (cost > priority) queue.push(place, cost, place);
      else yield this.branchOff(suffix, path, passed);
    }
    this.memory.releaseAll();
  }

  /** The edges of the best path to a node, the last first. */
  private bestPath(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at !== 0; at = this.graph.source(path[path.length - 1]))
      path.push(this.paths.parentEdges[at]);
    return path;
  }

  /** The same, through none of some states. It is Dijkstra's algorithm over reduced costs, which are never negative. */
  private *pathAvoiding(
    passed: Set<number>,
    end: number,
  ): Generator<undefined, number[] | undefined, undefined> {
    const { graph, paths } = this;
    const memory = new MemoryAccount(this.memory);
    const queue = new PriorityQueue(memory);
    const onwards = new Map([[end, ABSENT]]);
    const explore = (node: number, reducedCost: number): void => {
      for (const edge of graph.entries(node)) {
        const source = graph.source(edge);
        if (!passed.has(graph.keyOf(source)))
          queue.push(edge, reducedCost + paths.reducedCost(edge), paths.lengths[source]);
      }
    };
    for (explore(end, 0); !onwards.has(0) && queue.size > 0; ) {
      if (this.run.due()) yield;
      const reducedCost = queue.least();
      const edge = queue.pop();
      if (onwards.has(graph.source(edge))) continue;
      onwards.set(graph.source(edge), edge);
      explore(graph.source(edge), reducedCost);
    }
    memory.releaseAll();
    if (!onwards.has(0)) return undefined;
    const path: number[] = [];
    for (let at = 0; at !== end; at = graph.target(path[path.length - 1]))
      path.push(onwards.get(at) as number);
    return path.reverse();
  }

  /** Queues every other path into a plan, and returns the plan. Under a `maxDepth` it may still have a loop. */
  private branchOff(
    end: Suffix,
    path: readonly number[],
    passed: Set<number>,
  ): { edges: number[]; cost: number } | undefined {
    const { graph } = this;
    const longer = (rest: Suffix, edge: number): Suffix => ({
      node: graph.source(edge),
      edge,
      rest,
      cost: rest.cost + this.paths.reducedCost(edge),
    });
    const isAllowed = (edge: number): boolean => !passed.has(graph.keyOf(graph.source(edge)));
    let suffix = end;
    for (const taken of [...path, ABSENT]) {
      this.memory.reserve(SUFFIX_BYTES);
      for (const edge of graph.entries(suffix.node))
        if (edge !== taken && isAllowed(edge)) this.enqueue(longer(suffix, edge));
      if (taken === ABSENT) break;
      if (!isAllowed(taken)) return undefined;
      suffix = longer(suffix, taken);
      if (this.isLoopless) passed.add(graph.keyOf(suffix.node));
    }
    const edges: number[] = [];
    for (let at = suffix; at.rest !== undefined; at = at.rest) edges.push(at.edge);
    return { edges, cost: suffix.cost };
  }

  private enqueue(suffix: Suffix): void {
    if (suffix.cost === Infinity) return;
    this.memory.reserve(SUFFIX_BYTES);
    this.queue.push(this.suffixes.length, suffix.cost, this.suffixes.push(suffix));
  }
}
