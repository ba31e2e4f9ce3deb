import { clearlyLess, sizeOf } from "../rounding.ts";
import type { GameGraph, Position } from "./game-graph.ts";

/** The most moves that value iteration may visit in a game with cycles. */
const MOST_WORK = 2_000_000;
/** Probabilities that sum to 1 more closely than this differ from it by rounding alone. */
const ROUNDING_OF_ONE = 1e-12;
/** How many terms of the largest size a sum is taken to have, for its rounding. */
const TERMS = 16;

type AnyPosition = Position<unknown, unknown>;

/** Numbers that positions' futures are known to lie between, by id. */
export interface Futures {
  readonly low: Float64Array;
  readonly high: Float64Array;
  /** Whether one score is less than another by more than rounding could explain. */
  isLess(a: number, b: number): boolean;
}

/** What futures are worked out from, beyond the moves that were made. */
export interface Assumptions {
  /** Both sides play for this one. Default: each for itself. */
  readonly favoured?: "max" | "min";
  /** Whether the game's `atLeast` and `atMost` are taken on trust. */
  readonly trustsBounds?: boolean;
}

/** The explored positions, each after those that it leads to as far as cycles allow. */
export interface Ordering<State, Action> {
  readonly order: readonly Position<State, Action>[];
  /** The first cycle met, if any: a position, and the moves that lead back to it. */
  readonly cycle: { readonly start: Position<State, Action>; readonly actions: Action[] } | undefined;
}

export function orderOf<State, Action>({ positions }: GameGraph<State, Action>): Ordering<State, Action> {
  const order: Position<State, Action>[] = [];
  let cycle: Ordering<State, Action>["cycle"];
  const stack = [{ position: positions[0], next: 0 }];
  const seen = new Set([positions[0]]);
  const plies = new Map([[positions[0], 0]]);
  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    if (top.next === top.position.edges.length) {
      order.push(top.position);
      plies.delete(top.position);
      stack.pop();
      continue;
    }
    const to = top.position.edges[top.next++]?.to;
    if (!to) continue;
    if (plies.has(to)) {
      cycle ??= {
        start: to,
        actions: stack.slice(plies.get(to)).map(({ position, next }) => position.choices[next - 1].action),
      };
    } else if (!seen.has(to)) {
      seen.add(to);
      plies.set(to, stack.length);
      stack.push({ position: to, next: 0 });
    }
  }
  return { order, cycle };
}

/** A bound on the score of one move, given such bounds on futures. `unknown` stands for a move that was not made. */
export function afterMove(
  { edges }: AnyPosition,
  index: number,
  bounds: Float64Array,
  unknown: number,
): number {
  const edge = edges[index];
  return edge ? edge.step + bounds[edge.to.id] : unknown;
}

function average(position: AnyPosition, bounds: Float64Array, unknown: number): number {
  let [mean, total, size] = [0, 0, 0];
  for (const [index, { probability }] of position.choices.entries()) {
    const score = afterMove(position, index, bounds, unknown);
    if (score === unknown) return unknown;
    mean += probability * score;
    total += probability;
    size += probability * Math.abs(score);
  }
  // Probabilities such as 0.3333333 are allowed, and leave the mean in doubt by as much as they miss 1.
  const doubt = Math.abs(total - 1);
  return doubt > ROUNDING_OF_ONE && Number.isFinite(mean)
    ? mean + Math.sign(unknown) * 2 * doubt * size
    : mean;
}

/** Minimax in which unseen and endless play count as `unknown`. The result is a bound on that side of the truth. */
function boundsOf(
  graph: GameGraph<unknown, unknown>,
  { order, cycle }: Ordering<unknown, unknown>,
  { favoured, trustsBounds }: Assumptions,
  unknown: number,
): Float64Array {
  const bounds = new Float64Array(graph.positions.length).fill(unknown);
  const boundAt = (position: AnyPosition): number => {
    if (position.turn === "over") return position.value;
    if (position.turn === "chance") return average(position, bounds, unknown);
    const better = Math[favoured ?? position.turn];
    return position.edges
      .map((_, index) => afterMove(position, index, bounds, unknown))
      .reduce((a, b) => better(a, b));
  };
  for (let work = 0, hasChanged = true; hasChanged && work < MOST_WORK; work += order.length + graph.moves) {
    hasChanged = false;
    for (const position of order) {
      let bound = boundAt(position);
      if (trustsBounds)
        bound = unknown < 0 ? Math.max(bound, position.atLeast) : Math.min(bound, position.atMost);
      hasChanged ||= cycle !== undefined && bound !== bounds[position.id];
      bounds[position.id] = bound;
    }
  }
  return bounds;
}

/** What the explored part of a game shows of each position's future. */
export function gameFutures(
  graph: GameGraph<unknown, unknown>,
  ordering: Ordering<unknown, unknown>,
  assumptions: Assumptions = {},
): Futures {
  const low = boundsOf(graph, ordering, assumptions, -Infinity);
  const high = boundsOf(graph, ordering, assumptions, Infinity);
  let largest = 0;
  for (const { id, edges } of graph.positions) {
    largest = Math.max(largest, sizeOf([low[id], high[id]]));
    for (const edge of edges) largest = Math.max(largest, Math.abs(edge?.step ?? 0));
  }
  return { low, high, isLess: (a, b) => clearlyLess(a, b, TERMS * largest) };
}
