import { driverOf } from "../run/driver.ts";
import type { Strategy } from "../strategy.ts";
import { ABSENT } from "../toolkit/key-table.ts";
import { PriorityQueue } from "../toolkit/priority-queue.ts";
import { boundOf, Expander } from "./expansion.ts";

/**
 * Searches every reachable state, in passes of Dijkstra's algorithm. A state that a negative step improves
 * after its turn waits for the next pass. So it takes one pass if no step is negative, and polynomial time
 * if no cycle improves the score. It needs `key`.
 */
export function bellmanFord(): Strategy {
  return {
    name: "bellman-ford",
    missing: (space) => (space.has.key ? [] : ["key"]),
    *search(space, publicRun) {
      const run = driverOf(publicRun);
      let frontier = new PriorityQueue(run.memory);
      let waiting = new PriorityQueue(run.memory);
      let pass = 1;
      const expander: Expander<unknown, unknown> = new Expander(space, run, run.memory, {
        estimate: boundOf(space),
        enqueue(node, cost) {
          let rival = nodes.rivalOf(node);
          while (rival !== ABSENT && nodes.passOf(rival) < 1) rival = nodes.rivalOf(rival);
          (rival !== ABSENT && nodes.passOf(rival) === pass ? waiting : frontier).push(node, cost, node);
        },
      });
      const { nodes } = expander;
      for (expander.start(); frontier.size > 0; pass++) {
        while (frontier.size > 0) {
          if (run.due()) yield;
          const node = frontier.pop();
          if (nodes.isOpen(node) && nodes.floor(node) < run.cutoff) expander.expand(node, pass);
        }
        [frontier, waiting] = [waiting, frontier];
      }
      return true;
    },
  };
}
