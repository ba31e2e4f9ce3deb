import type { Random } from "@grid/puzzle";
import type { Backward, Problem } from "@grid/search";

const PROBLEMS = 300;
const VAST_DEPTH = 40;

interface Place {
  node: number;
}

interface Arc {
  readonly to: number;
  readonly cost: number;
}

/** The arcs of a graph whose last node is the goal, reversed. */
function backwardOf(arcs: readonly Arc[][]): Backward<number, Arc> {
  return {
    goals: [arcs.length - 1],
    predecessors: (node) =>
      arcs.flatMap((leaving, state) =>
        leaving.filter(({ to }) => to === node).map((action) => ({ state, action })),
      ),
  };
}

/** A small sound problem on a random graph, with a random choice of the optional members. */
function randomProblem(random: Random, negativeSteps: boolean): Problem<number, Arc> {
  const chance = (odds: number): boolean => random.fraction() < odds;
  const size = random.integer(2, 8);
  const isCyclic = chance(0.4);
  const sign = chance(0.7) ? 1 : -1;
  const hasGoal = chance(0.75);
  const hasStep = sign < 0 || !hasGoal || chance(0.6);
  const lowest = negativeSteps && !isCyclic ? -3 : 0;
  const arcs = Array.from({ length: size }, (_, from) =>
    Array.from({ length: random.integer(0, 3) }, () => ({
      to: random.integer(isCyclic ? 0 : from + 1, size - 1),
      cost: hasStep ? random.integer(lowest, 6) : 1,
    })).filter(({ to }) => to < size),
  );
  const values = arcs.map(() => (hasGoal ? 0 : random.integer(0, 9)));

  const isGoal = (node: number): boolean => hasGoal && node === size - 1;
  let futures = values.map((value, node) => (hasGoal && !isGoal(node) ? Infinity : value));
  for (let round = 0; round < size; round++) {
    futures = futures.map((future, node) =>
      isGoal(node) ? future : Math.min(future, ...arcs[node].map(({ to, cost }) => cost + futures[to])),
    );
  }
  const bounds = futures.map((future) => sign * (future - random.pick([0, 0, 1, 4])));
  const problem: Problem<number, Arc> = {
    objective: sign > 0 ? "minimize" : "maximize",
    initial: 0,
    actions: (node) => arcs[node],
    apply: (_, { to }) => to,
    ...(hasStep && { step: (_: number, { cost }: Arc) => sign * cost }),
    ...(hasGoal ? { isGoal } : { value: (node: number) => sign * values[node] }),
    ...(chance(0.3) && { maxDepth: random.integer(0, 5) }),
    ...((isCyclic || chance(0.7)) && { key: (node: number) => node }),
    ...(chance(0.7) && { bound: (node: number) => bounds[node] }),
    // A search from both ends may take it that no step is negative.
    ...(hasGoal && arcs.flat().every(({ cost }) => cost >= 0) && { backward: backwardOf(arcs) }),
  };
  // These futures take no account of the moves left.
  if (problem.maxDepth !== undefined || chance(0.7)) return problem;
  return {
    ...problem,
    dominance: { group: (node) => node % 2, dominates: (a, b) => futures[a] <= futures[b] },
  };
}

/** The same problem, with states that `apply` overwrites when it is given one as a spare. */
function recycling(problem: Problem<number, Arc>): Problem<Place, Arc> {
  const { objective, maxDepth, step, value, isGoal, key, bound, dominance, backward } = problem;
  const initial = { node: problem.initial };
  return {
    objective,
    initial,
    maxDepth,
    actions: ({ node }) => problem.actions(node),
    apply(state, { to }, spare) {
      if (spare === state || spare === initial)
        throw new Error(`the spare is ${spare === state ? "the state to move from" : "the initial state"}`);
      return to === state.node ? state : Object.assign(spare ?? {}, { node: to });
    },
    step: step && ((state, arc, next) => step(state.node, arc, next.node)),
    value: value && (({ node }) => value(node)),
    isGoal: isGoal && (({ node }) => isGoal(node)),
    key: key && (({ node }) => key(node)),
    bound: bound && (({ node }, movesLeft) => bound(node, movesLeft)),
    dominance: dominance && {
      group: ({ node }) => dominance.group(node),
      dominates: (a, b) => dominance.dominates(a.node, b.node),
    },
    backward: backward && {
      goals: backward.goals.map((node) => ({ node })),
      predecessors: ({ node }) =>
        Array.from(backward.predecessors(node), ({ state, action }) => ({ state: { node: state }, action })),
    },
  };
}

/** Small sound problems on random graphs. Every other one recycles its states. */
export function randomProblems(random: Random, negativeSteps: boolean): Problem<unknown, unknown>[] {
  return Array.from({ length: PROBLEMS }, (_, index) => {
    const problem = randomProblem(random, negativeSteps);
    return (index % 2 === 0 ? problem : recycling(problem)) as Problem<unknown, unknown>;
  });
}

/** Binary trees that are too large to search whole, with and without steps, so that only a limit ends a search. */
export function vastProblems(): Problem<unknown, unknown>[] {
  const arcs = (node: number): Arc[] => [2 * node, 2 * node + 1].map((to) => ({ to, cost: 1 + (to % 3) }));
  const tree: Problem<number, Arc> = {
    objective: "minimize",
    initial: 1,
    actions: arcs,
    apply: (_, { to }) => to,
    isGoal: (node) => node >= 2 ** VAST_DEPTH,
    key: (node) => node,
    bound: () => 0,
  };
  const weighted: Problem<number, Arc> = { ...tree, maxDepth: VAST_DEPTH, step: (_, { cost }) => cost };
  return [tree, weighted] as Problem<unknown, unknown>[];
}
