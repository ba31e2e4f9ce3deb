import { show } from "../snapshot.ts";
import { actionsTo } from "../ways.ts";
import { afterMove, type Futures, type Ordering } from "./game-futures.ts";
import type { GameGraph, Position } from "./game-graph.ts";

type AnyGraph = GameGraph<unknown, unknown>;
type AnyPosition = Position<unknown, unknown>;

/** The actions are listed only for a finding that is the shortest so far. */
function blame(
  { findings }: AnyGraph,
  method: string,
  [first, second]: readonly AnyPosition[],
  message: string,
  values: readonly [unknown, unknown],
): void {
  if (first.depth + (second?.depth ?? 0) >= findings.lengthFor(method)) return;
  const other = second && { otherActions: actionsTo(second) };
  findings.add({ method, message, actions: actionsTo(first), ...other, values });
}

function spell(low: number, high: number, known: "at least" | "at most"): string {
  return low === high ? `${low}` : `${known} ${known === "at least" ? low : high}`;
}

/** A game that `alwaysEnds` never comes back to a position. */
export function checkEnding({ findings }: AnyGraph, { cycle }: Ordering<unknown, unknown>): void {
  if (!cycle) return;
  const way = actionsTo(cycle.start);
  const { length } = cycle.actions;
  findings.add({
    method: "alwaysEnds",
    message: `play can go on for ever: a position comes back after ${length} ${length === 1 ? "move" : "moves"}`,
    actions: way,
    otherActions: [...way, ...cycle.actions],
    values: ["an end", "a repetition"],
  });
}

/** Infinite values of both signs have no average. */
export function checkAverages(graph: AnyGraph, { low, high }: Futures): void {
  for (const position of graph.positions) {
    const leadsTo = (bounds: Float64Array, score: number): boolean =>
      position.edges.some((edge) => edge && bounds[edge.to.id] === score);
    if (position.turn !== "chance" || !leadsTo(low, Infinity) || !leadsTo(high, -Infinity)) continue;
    const message =
      "chance leads both to Infinity and to -Infinity, which have no average: use finite values";
    blame(graph, "value", [position], message, [Infinity, -Infinity]);
  }
}

/** `atLeast` and `atMost` hold of some futures, which `how` describes. It adds to `compared` the ids that it could judge. */
export function checkBound(
  graph: AnyGraph,
  method: "atLeast" | "atMost",
  { low, high, isLess }: Futures,
  compared: Set<number>,
  how = "",
): void {
  const isLower = method === "atLeast";
  for (const position of graph.positions) {
    const { id, [method]: claim } = position;
    const known = isLower ? high[id] : low[id];
    if (Number.isFinite(known) || low[id] === high[id]) compared.add(id);
    if (!(isLower ? isLess(known, claim) : isLess(claim, known))) continue;
    const future = spell(low[id], high[id], isLower ? "at most" : "at least");
    blame(graph, method, [position], `it says ${claim}, but the future from here is ${future}${how}`, [
      claim,
      known,
    ]);
  }
}

/** Bounds that contradict each other are wrong, whatever the future is. */
export function checkBoundsAgree(graph: AnyGraph, { isLess }: Futures): void {
  for (const position of graph.positions) {
    const { atLeast, atMost } = position;
    if (isLess(atMost, atLeast))
      blame(graph, "atLeast", [position], `it says ${atLeast}, but atMost says ${atMost}`, [atLeast, atMost]);
  }
}

/** A side's candidates hold a best move. */
export function checkCandidates(graph: AnyGraph, { low, high, isLess }: Futures): void {
  for (const position of graph.positions) {
    const { turn, choices } = position;
    if (turn !== "max" && turn !== "min") continue;
    const [side, hoped, assured] = turn === "max" ? [1, high, low] : [-1, low, high];
    const kept = choices.reduce(
      (best, { isCandidate }, index) =>
        isCandidate ? Math[turn](best, afterMove(position, index, hoped, side * Infinity)) : best,
      -side * Infinity,
    );
    for (const [index, { action, isCandidate }] of choices.entries()) {
      const score = afterMove(position, index, assured, -side * Infinity);
      if (isCandidate || !isLess(side * kept, side * score)) continue;
      const message = `it leaves out ${show(action)}, by which ${turn} secures ${score}, while no candidate does better than ${kept}`;
      blame(graph, "candidates", [position], message, [kept, score]);
    }
  }
}

/** Unfinished games of equal key have the same turn. */
export function checkKeyTurns(graph: AnyGraph, groups: readonly AnyPosition[][]): void {
  for (const group of groups) {
    const [first, ...others] = group.filter(({ turn }) => turn !== "over");
    const second = others.find(({ turn }) => turn !== first.turn);
    if (!second) continue;
    const message = `two states have equal keys, but ${first.turn} moves in the first, and ${second.turn} in the second`;
    blame(graph, "key", [first, second], message, [first.turn, second.turn]);
  }
}

/** States of equal key have the same future. Their moves may differ, as those of mirror images do. */
export function checkKeyFutures(
  graph: AnyGraph,
  groups: readonly AnyPosition[][],
  { low, high, isLess }: Futures,
  proviso = "",
): void {
  for (const group of groups) {
    const highest = group.reduce((most, { id }) => Math.max(most, low[id]), -Infinity);
    const worse = group.find(({ id }) => isLess(high[id], highest));
    const better = worse && group.find(({ id }) => id !== worse.id && isLess(high[worse.id], low[id]));
    if (!worse || !better) continue;
    const message =
      `two states have equal keys, but ${proviso}the future of the first is ${spell(low[worse.id], high[worse.id], "at most")}, ` +
      `and that of the second is ${spell(low[better.id], high[better.id], "at least")}`;
    blame(graph, "key", [worse, better], message, [high[worse.id], low[better.id]]);
  }
}
