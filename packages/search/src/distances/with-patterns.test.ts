import { expect, test } from "vitest";
import { goalDistances, solve, solveInSteps, withPatterns } from "../index.ts";
import { randomSwaps, seeds } from "./rings.fixture.ts";

const keeping = (isKept) => (tokens) => tokens.map((token) => (isKept(token) ? token : -1));
const [evens, odds] = [0, 1].map((rest) => keeping((token) => token % 2 === rest));

/** The same moves, written as predecessors. */
function withBackward({ reversible, ...problem }) {
  const predecessors = (tokens) =>
    problem.actions().map((action) => ({ state: problem.apply(tokens, action), action }));
  return { ...problem, backward: { ...reversible, predecessors } };
}

test("the bound never overestimates, and the score is that of the plain problem", () => {
  let guesses = 0;
  for (const seed of seeds(400)) {
    const plain = seed % 5 < 2 ? withBackward(randomSwaps(seed)) : randomSwaps(seed);
    // A swap moves two tokens, and each pattern pays half for each of its own.
    const step = (tokens, swap) =>
      ((plain.step?.(tokens, swap) ?? 1) * [swap.a, swap.b].filter((at) => tokens[at] >= 0).length) / 2;
    const halves = { blur: (tokens) => tokens.map((token) => token >> 1) };
    const guided =
      seed % 4 < 2
        ? withPatterns(plain, [{ blur: evens }, halves])
        : withPatterns(
            plain,
            [
              { blur: evens, step },
              { blur: odds, step },
            ],
            { additive: true },
          );
    const best = goalDistances(plain).get(plain.initial) ?? Infinity;
    expect(solve(guided).score ?? Infinity, `seed ${seed}`).toBe(best);
    expect(guided.bound(plain.initial, Infinity), `seed ${seed}`).toBeLessThanOrEqual(best);
    guesses += Number(guided.bound(plain.initial, Infinity) > 1);
  }
  expect(guesses).toBeGreaterThan(100);
});

test("a move that writes what the blur forgets is blurred again", () => {
  const lamps = {
    objective: "minimize",
    initial: 0b0011,
    actions: () => [0b0011, 0b0110, 0b1100],
    apply: (lit, pressed) => lit ^ pressed,
    isGoal: (lit) => lit === 0,
    key: (lit) => lit,
    reversible: { goals: [0] },
  };
  expect(solve(withPatterns(lamps, [{ blur: (lit) => lit & 0b0101 }]))).toMatchObject({
    status: "optimal",
    score: 1,
  });
});

class Stack {
  objective = "minimize";
  initial = [3, 7, 1, 5, 0, 2, 6, 4];
  reversible = { goals: [[0, 1, 2, 3, 4, 5, 6, 7]] };
  calls = 0;
  actions() {
    this.calls++;
    return [2, 3, 4, 5, 6, 7, 8];
  }
  apply(stack, count) {
    return [...stack.slice(0, count).reverse(), ...stack.slice(count)];
  }
  isGoal(stack) {
    return stack.every((size, place) => size === place);
  }
  key(stack) {
    return stack;
  }
}
const [low, high] = [keeping((size) => size < 2), keeping((size) => size > 2)].map((blur) => ({ blur }));

test("tables are built once for all copies, with progress, and go on where a search left them", () => {
  const problem = new Stack();
  const guided = withPatterns(problem, [low, high]);
  const begun = solveInSteps(guided);
  while (problem.calls < 100) begun.next();
  begun.return();
  const parts = [...guided.prepare({ memoryLimitBytes: 2 ** 30 })].map(({ done }) => done);
  expect(parts.length > 0 && parts.every((done, at) => done <= 1 && done >= (parts[at - 1] ?? 0))).toBe(true);
  expect(problem.calls).toBe(8 * 7 + 8 * 7 * 6 * 5 * 4);
  expect(solve({ ...guided, initial: [1, 0, 2, 3, 4, 5, 6, 7] }).score).toBe(1);
  expect(problem.calls).toBeLessThan(6800);
});

test("a copy with other goals is refused", () => {
  const guided = withPatterns(new Stack(), [low, high]);
  const goal = [7, 6, 5, 4, 3, 2, 1, 0];
  const isGoal = (stack) => `${stack}` === `${goal}`;
  expect(() => solve({ ...guided, isGoal, reversible: { goals: [goal] } })).toThrow("has other goals");
  expect(() => solve({ ...guided, isGoal, reversible: undefined })).toThrow("has other goals");
});

test("a table that does not fit is named, and is built under a larger cap", () => {
  const guided = withPatterns(new Stack(), [low, high]);
  expect(() => solve(guided, { memoryLimitBytes: 100_000 })).toThrow("the table of patterns[1] does not fit");
  expect(solve(guided).score).toBe(solve(new Stack()).score);
});

test.each([
  [{ ...randomSwaps(1), reversible: undefined }, [], "needs reversible or backward"],
  [randomSwaps(1), [evens], "patterns[0].blur must be a function"],
  [randomSwaps(1), [{ blur: () => undefined }], "patterns[0].blur() must return a state"],
  [new Stack(), [{ blur: (stack) => stack.fill(-1, 4) }], "patterns[0].blur() changed the state"],
  [randomSwaps(1), [{ blur: evens, step: () => -1 }], "patterns[0].step() must return"],
])("a misfit is refused: %#", (problem, patterns, message) => {
  expect(() => solve(withPatterns(problem, patterns))).toThrow(message);
});
