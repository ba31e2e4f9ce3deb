import type { Random } from "@grid/puzzle";
import type { Dominance } from "@grid/search";
import { clearlyLess } from "../rounding.ts";
import type { Node, StateGraph } from "../state-graph.ts";
import { actionsTo } from "../ways.ts";
import { describeFuture, groupsOf, type Law, withMovesLeft } from "./law.ts";

const MOST_PAIRS = 400_000;

type Pair<State, Action> = readonly [Node<State, Action>, Node<State, Action>];

/** All pairs of a small group. Of a large one, those of its shallowest nodes, and some at random. */
function* pairsOf<State, Action>(
  group: readonly Node<State, Action>[],
  most: number,
  random: Random,
): Generator<Pair<State, Action>> {
  const shallow = group.slice(0, Math.ceil(Math.sqrt(most / 2)));
  for (const a of shallow) for (const b of shallow) if (a !== b) yield [a, b];
  for (let count = 0; shallow.length < group.length && count < most / 2; count++)
    yield [random.pick(group), random.pick(group)];
}

/** A state that dominates another has at least as good a future. */
export function dominanceLaw<State, Action>(
  graph: StateGraph<State, Action>,
  rule: Dominance<State>,
  random: Random,
): Law {
  const { probe, findings } = graph;
  const labels = new Map<Node<State, Action>, string>();
  for (const node of graph.nodes.filter((other) => graph.isLive(other))) {
    graph.guard(
      () => actionsTo(node),
      () =>
        labels.set(
          node,
          probe.key("dominance", () => rule.group(node.state)),
        ),
    );
  }
  const claims: Pair<State, Action>[] = [];
  for (const group of groupsOf(graph.nodes, (node) => labels.get(node))) {
    for (const [a, b] of pairsOf(group, (MOST_PAIRS * group.length) / labels.size, random)) {
      let dominates = false;
      graph.guard(
        () => actionsTo(a),
        () => {
          dominates = probe.truth("dominance", rule.dominates(a.state, b.state));
        },
      );
      if (dominates) claims.push([a, b]);
      if (
        dominates === Boolean(rule.dominates(a.state, b.state)) ||
        a.depth + b.depth >= findings.lengthFor("dominance")
      )
        continue;
      const message = `it is not deterministic: for two states it gave ${dominates}, and then ${!dominates}`;
      findings.add({
        method: "dominance",
        message,
        actions: actionsTo(a),
        otherActions: actionsTo(b),
        values: [dominates, !dominates],
      });
    }
  }

  const compared = new Set<number>();
  return {
    compared,
    check({ from, best, size, isExact }) {
      for (const [index, [a, b]] of claims.entries()) {
        if (
          !isExact[a.id] ||
          (probe.maxDepth < Infinity && Math.max(a.depth, b.depth) + from > probe.maxDepth)
        )
          continue;
        compared.add(index);
        if (
          !clearlyLess(best[b.id], best[a.id], size[a.id] + size[b.id]) ||
          a.depth + b.depth >= findings.lengthFor("dominance")
        )
          continue;
        const values = [probe.score(best[a.id]), probe.score(best[b.id])] as const;
        const message =
          `it says that the first state dominates the second, but ${withMovesLeft(from)}the future of the first is ` +
          `${describeFuture(values[0])}, and that of the second reaches ${values[1]}`;
        findings.add({
          method: "dominance",
          message,
          actions: actionsTo(a),
          otherActions: actionsTo(b),
          values,
        });
      }
    },
  };
}
