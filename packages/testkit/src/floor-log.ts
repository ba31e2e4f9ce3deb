import type { Pruner, Pruning, SearchNode } from "@grid/search";
import { futuresOf } from "./futures.ts";
import { clearlyLess } from "./rounding.ts";
import { snapshot } from "./snapshot.ts";
import type { Node, StateGraph } from "./state-graph.ts";

/** A floor above the cost of a real plan from its state. */
export interface Overestimate<State, Action> {
  readonly node: Node<State, Action>;
  readonly floor: number;
  readonly future: number;
}

function looksOf(state: unknown): string {
  const { identities, text } = snapshot(state);
  return `${identities}|${text}`;
}

/** The floors that a pruner gave as facts about states, to be compared with their real futures. */
export class FloorLog<State, Action> {
  private readonly graph: StateGraph<State, Action>;
  private readonly byLooks = new Map<string, Node<State, Action>[]>();
  /** The highest floor for each node, by the moves left. */
  private readonly floors = new Map<number, Map<Node<State, Action>, number>>();

  constructor(graph: StateGraph<State, Action>) {
    this.graph = graph;
    for (const node of graph.nodes) {
      const looks = looksOf(node.state);
      if (!this.byLooks.get(looks)?.push(node)) this.byLooks.set(looks, [node]);
    }
  }

  /** The same pruner, with its floors logged unless it says that they depend on the path. */
  watching(pruner: Pruner<State, Action>): Pruner<State, Action> {
    return {
      name: pruner.name,
      start: (space, run): Pruning<State> => {
        const pruning = pruner.start(space, run);
        if (pruning.dependsOnPath) return pruning;
        return {
          holdsStates: pruning.holdsStates,
          skipsCycles: pruning.skipsCycles,
          ceiling: pruning.ceiling?.bind(pruning),
          learn: pruning.learn?.bind(pruning),
          floor: (node, enough) => this.log(node, pruning.floor(node, enough)),
        };
      },
    };
  }

  /** The one nearest the start, if there is any. */
  findOverestimate(): Overestimate<State, Action> | undefined {
    let nearest: Overestimate<State, Action> | undefined;
    for (const { from, to, best, size } of futuresOf(this.graph as StateGraph<unknown, unknown>)) {
      for (const [movesLeft, floors] of this.floors) {
        if (movesLeft < from || movesLeft > to) continue;
        for (const [node, floor] of floors) {
          const isNearer = node.depth < (nearest?.node.depth ?? Infinity);
          if (isNearer && clearlyLess(best[node.id], floor, node.size + size[node.id]))
            nearest = { node, floor, future: best[node.id] };
        }
      }
    }
    return nearest;
  }

  private log({ state, movesLeft }: SearchNode<State>, floor: number): number {
    const alike = floor > -Infinity ? (this.byLooks.get(looksOf(state)) ?? []) : [];
    const node = alike.length === 1 ? alike[0] : alike.find((other) => other.state === state);
    if (!node) return floor;
    const floors = this.floors.get(movesLeft) ?? new Map<Node<State, Action>, number>();
    this.floors.set(movesLeft, floors.set(node, Math.max(floor, floors.get(node) ?? floor)));
    return floor;
  }
}
