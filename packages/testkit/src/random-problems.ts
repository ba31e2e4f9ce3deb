import type { Random } from "@grid/puzzle";
import type { Problem } from "@grid/search";

interface Arc {
  readonly to: number;
  readonly cost: number;
}

/** A small sound problem on a random graph, with a random choice of the optional members. */
export function randomProblem(random: Random, negativeSteps: boolean): Problem<number, Arc> {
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
  return {
    objective: sign > 0 ? "minimize" : "maximize",
    initial: 0,
    actions: (node) => arcs[node],
    apply: (_, { to }) => to,
    ...(hasStep && { step: (_: number, { cost }: Arc) => sign * cost }),
    ...(hasGoal ? { isGoal } : { value: (node: number) => sign * values[node] }),
    ...(chance(0.3) && { maxDepth: random.integer(0, 5) }),
    ...((isCyclic || chance(0.7)) && { key: (node: number) => node }),
    ...(chance(0.7) && { bound: (node: number) => bounds[node] }),
  };
}
