import { rowsOf } from "@grid/puzzle";
import { BitSet, defineProblem, type Problem } from "@grid/search";
import { sum } from "../report.ts";
import { cheapestWays, numbersIn, range, setWhere } from "./tables.ts";

interface Path {
  readonly left: BitSet;
  readonly node: number;
  /** The cheapest ways into the nodes still to be entered, summed. */
  readonly entering: number;
  /** The same, out of those still to be left. */
  readonly leaving: number;
}

/** In row i and column j, it says that j comes before i. */
const COMES_BEFORE = -1;

/** Sequential ordering: the shortest path through all nodes that keeps to precedences. An action is a node. */
export function sop(text: string): Problem<Path, number> {
  const [nodes, ...numbers] = numbersIn(text.split("EDGE_WEIGHT_SECTION")[1]);
  const matrix = rowsOf(numbers.slice(0, nodes * nodes), nodes);
  const predecessors = matrix.map((row) => setWhere(nodes, (node) => row[node] === COMES_BEFORE));
  const { into, outOf } = cheapestWays(
    matrix.map((row) => row.map((cost) => (cost === COMES_BEFORE ? Infinity : cost))),
  );

  return defineProblem<Path, number>({
    objective: "minimize",
    // TSPLIB puts node 0 before all others and the last after all, so neither adds a way that no path takes.
    initial: { left: BitSet.of(range(1, nodes)), node: 0, entering: sum(into), leaving: sum(outOf) },
    actions({ left }) {
      const candidates = left.toArray();
      const legal: number[] = [];
      for (let index = 0; index < candidates.length; index++)
        if (predecessors[candidates[index]].isDisjointFrom(left)) legal.push(candidates[index]);
      return legal;
    },
    apply: (path, to) => ({
      left: path.left.without(to),
      node: to,
      entering: path.entering - into[to],
      leaving: path.leaving - outOf[path.node],
    }),
    step: (path, to) => matrix[path.node][to],
    isGoal: (path) => path.left.size === 0,
    key: (path) => [path.left, path.node],
    bound: (path) => Math.max(path.entering, path.leaving),
  });
}
