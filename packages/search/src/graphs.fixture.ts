import fc from "fast-check";
import { builtInStrategies, defineProblem } from "./index.ts";

/** The built-in strategies that need no `backward`. */
export const forwardStrategies = () => builtInStrategies().filter(({ name }) => name !== "bidirectional");

/** A problem from edges written `from→to:cost`. With `unit`, every edge counts 1. */
export function graph(text, { goal, bounds, unit, ...rest } = {}) {
  const edges = text.split(", ").map((edge) => {
    const [, from, to, cost] = /(\w+)→(\w+):(.+)/.exec(edge);
    return { from, to, cost: Number(cost) };
  });
  const target = goal ?? (text.includes("G") ? "G" : edges.at(-1).to);
  return defineProblem({
    objective: "minimize",
    initial: edges[0].from,
    actions: (state) => edges.filter(({ from }) => from === state),
    apply: (_, edge) => edge.to,
    ...(!unit && { step: (_, edge) => edge.cost }),
    isGoal: (state) => state === target,
    key: (state) => state,
    bound: (state) => bounds?.[state] ?? 0,
    ...rest,
  });
}

const eightOf = (arbitrary) => fc.array(arbitrary, { minLength: 8, maxLength: 8 });

/**
 * The shape of a small random problem. No cycle gains where that would make it endless, but `heights` give
 * cycles worth 0 whose steps have both signs, and large steps that cancel.
 */
export const shapes = fc.record({
  size: fc.integer({ min: 1, max: 8 }),
  edges: fc.array(fc.tuple(fc.nat(7), fc.nat(7), fc.integer({ min: -3, max: 6 })), {
    maxLength: 22,
    size: "max",
  }),
  values: eightOf(fc.constantFrom(0, 0, 1, 4, 7, -2, Infinity)),
  slack: eightOf(fc.constantFrom(0, 0, 0, 1, 3, 9, Infinity)),
  heights: fc.option(eightOf(fc.constantFrom(0, 1, 3, -7, 1e6)), { nil: undefined, freq: 2 }),
  keyForm: fc.constantFrom("number", "text", "buffer", "data"),
  goals: fc.option(fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 2 }), {
    nil: undefined,
    freq: 3,
  }),
  maxDepth: fc.option(fc.nat(5), { nil: undefined, freq: 2 }),
  cyclic: fc.boolean(),
  objective: fc.constantFrom("minimize", "minimize", "maximize"),
  scoring: fc.constantFrom("unit", "step", "step", "value", "both"),
  scale: fc.constantFrom(1, 1, 1, 0.1, Math.SQRT2),
  uses: fc.record({
    key: fc.boolean(),
    bound: fc.boolean(),
    dominance: fc.boolean(),
    backward: fc.boolean(),
  }),
});

/** Builds the problem, with its best score by plain dynamic programming. Its states are recycled. */
export function build(shape) {
  const { size, objective, maxDepth, factor = 1 } = shape;
  const sign = objective === "minimize" ? 1 : -1;
  const isEndless = shape.cyclic && maxDepth === undefined;
  const scoring = shape.scoring === "unit" && (sign < 0 ? isEndless : !shape.goals) ? "step" : shape.scoring;
  const hasStep = scoring === "step" || scoring === "both";
  const hasValue = scoring === "value" || scoring === "both";
  // The oracle works in whole numbers, and a score is one of those times the scale.
  const scale = hasStep || hasValue ? shape.scale : 1;
  const scoreOf = (whole) => sign * whole * scale * factor + 0;
  const height = (node) => (scoring === "both" ? (shape.heights?.[node] ?? 0) : 0);
  const stepOf = (from, to, cost) => {
    if (!hasStep) return hasValue ? 0 : sign;
    return cost === 6 ? Infinity : (isEndless ? Math.abs(cost) : cost) + height(to) - height(from);
  };
  const edges = shape.edges
    .map(([from, to, cost], id) => ({
      id,
      from: from % size,
      to: to % size,
      cost: stepOf(from % size, to % size, cost),
    }))
    .filter(({ from, to }) => shape.cyclic || from < to);
  const endOf = (node) => (hasValue ? shape.values[node] - height(node) : 0);
  const buffer = new Uint8Array(3);
  const keyOf =
    {
      text: (node) => "k".repeat(node),
      buffer: (node) => buffer.fill(node),
      data: (node) => ({ at: [node] }),
    }[shape.keyForm] ?? Number;
  const from = (node) => edges.filter((edge) => edge.from === node);
  const isGoal = (node) => shape.goals?.some((goal) => goal % size === node) ?? false;
  const ending = (node) => (shape.goals && !isGoal(node) ? Infinity : endOf(node));

  const nodes = Array.from({ length: size }, (_, node) => node);
  const futures = [nodes.map(ending)];
  while (futures.length <= 9) {
    const last = futures.at(-1);
    futures.push(
      nodes.map((node) =>
        Math.min(ending(node), ...(isGoal(node) ? [] : from(node)).map((e) => e.cost + last[e.to])),
      ),
    );
  }
  const future = (node, movesLeft) => futures[Math.min(movesLeft, 9)][node];

  const problem = {
    objective,
    maxDepth,
    initial: { node: 0 },
    actions: ({ node }) => from(node),
    apply: (state, { to }, spare) => (to === state.node ? state : Object.assign(spare ?? {}, { node: to })),
    ...(hasStep && { step: (_, { cost }) => scoreOf(cost) }),
    ...(hasValue && { value: ({ node }) => scoreOf(endOf(node)) }),
    ...(shape.goals && { isGoal: ({ node }) => isGoal(node) }),
    ...((shape.uses.key || isEndless) && { key: ({ node }) => keyOf(node) }),
    ...(shape.uses.bound && {
      bound: ({ node }, left) =>
        scoreOf(shape.slack[node] === Infinity ? -Infinity : future(node, left) - shape.slack[node]),
    }),
    ...(shape.uses.backward && {
      backward: {
        goals: nodes.filter(isGoal).map((node) => ({ node })),
        predecessors: ({ node }) =>
          edges
            .filter(({ to }) => to === node)
            .map((edge) => ({ state: { node: edge.from }, action: { ...edge } })),
      },
    }),
    ...(shape.uses.dominance && {
      dominance: {
        group: ({ node }) => node % 2,
        dominates: (a, b) => futures.every((f) => f[a.node] <= f[b.node]),
      },
    }),
  };
  const isNegative =
    edges.some(({ cost }) => cost < 0) || (hasValue && nodes.some((node) => endOf(node) < 0));
  return { problem, best: scoreOf(future(0, maxDepth ?? Infinity)), isEndless, isNegative };
}

/** Plays a plan by the rules, and returns its score and last state. */
export function play(problem, actions) {
  let state = problem.initial;
  let score = 0;
  if (actions.length > (problem.maxDepth ?? Infinity)) throw new Error("the plan is too long");
  for (const action of actions) {
    if (problem.isGoal?.(state)) throw new Error("the plan passes a goal");
    if (![...problem.actions(state)].includes(action)) throw new Error("the plan makes an illegal move");
    const next = problem.apply(state, action);
    score += problem.step?.(state, action, next) ?? (problem.value ? 0 : 1);
    state = next;
  }
  if (problem.isGoal && !problem.isGoal(state)) throw new Error("the plan ends short of a goal");
  return { score: score + (problem.value?.(state) ?? 0), state };
}
