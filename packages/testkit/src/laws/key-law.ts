import type { Finding } from "../report.ts";
import { clearlyLess } from "../rounding.ts";
import type { StateGraph } from "../state-graph.ts";
import { actionsTo, type Way } from "../ways.ts";
import { describeFuture, groupsOf, type Law, withMovesLeft } from "./law.ts";

/** `values` are the futures of the two states, as scores. */
export function unequalFutures<Action>(
  worse: Way<Action>,
  better: Way<Action>,
  values: readonly [number, number],
  movesLeft: number,
): Finding<Action> {
  const message =
    `two states have equal keys, but ${withMovesLeft(movesLeft)}the future of the first is ${describeFuture(values[0])}, ` +
    `and that of the second reaches ${values[1]}`;
  return { method: "key", message, actions: actionsTo(worse), otherActions: actionsTo(better), values };
}

/** Equal keys have equal futures. It is broken where one state has a plan that beats all of another's. */
export function keyLaw<State, Action>(graph: StateGraph<State, Action>): Law {
  const { probe, findings } = graph;
  const groups = groupsOf(graph.nodes, ({ key }) => key);
  const compared = new Set<number>();
  return {
    compared,
    check({ from, best, size, isExact }) {
      for (const group of groups) {
        const members =
          probe.maxDepth === Infinity ? group : group.filter(({ depth }) => depth + from <= probe.maxDepth);
        if (members.length < 2 || !members.some(({ id }) => isExact[id])) continue;
        for (const { id } of members) compared.add(id);
        const beats = (a: number, b: number): boolean => clearlyLess(best[a], best[b], size[a] + size[b]);
        const least = members.reduce((a, b) => (best[b.id] < best[a.id] ? b : a));
        const worse = members.find(({ id }) => isExact[id] && beats(least.id, id));
        const better = worse && members.find(({ id }) => beats(id, worse.id));
        if (!worse || !better || worse.depth + better.depth >= findings.lengthFor("key")) continue;
        const values = [probe.score(best[worse.id]), probe.score(best[better.id])] as const;
        findings.add(unequalFutures(worse, better, values, from));
      }
    },
  };
}
