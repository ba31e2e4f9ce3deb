import { dfs } from "@grid/search";
import { expect, test } from "vitest";
import { checkStrategy } from "./index.ts";

/** Exhaustive search with a stack, which makes one mistake on request. It is a class with a private field. */
class Exhaustive {
  #mistake;

  constructor(mistake) {
    this.#mistake = mistake;
  }

  get name() {
    return "exhaustive";
  }

  *search(space, run) {
    try {
      return yield* this.#walk(space, run);
    } catch (thrown) {
      if (this.#mistake === "swallows") return false;
      throw thrown;
    }
  }

  *#walk(space, run) {
    const makes = (mistake) => this.#mistake === mistake;
    const open = [{ state: space.initial, cost: 0, depth: 0 }];
    const planTo = (node) => {
      const plan = [];
      for (let at = node; at.parent; at = at.parent) plan.push(at.action);
      return plan.reverse();
    };
    for (let turn = 1; open.length > 0; turn++) {
      if (!makes("never yields") && (!makes("seldom yields") || turn % 4096 === 0) && run.due()) yield;
      const node = open.pop();
      const { state, cost, depth } = node;
      if (space.isGoal(state) || !space.has.isGoal)
        run.offer(cost + (makes("forgets the ending") ? 0 : space.endCost(state)), state, () => planTo(node));
      if (space.isGoal(state) || (depth === space.maxDepth && !makes("goes too deep"))) continue;
      if (makes("stops short") && depth + 1 === space.maxDepth) continue;
      try {
        if (!makes("never counts")) run.countExpanded();
      } catch (thrown) {
        if (!makes("swallows and goes on")) throw thrown;
      }
      let sibling;
      for (const action of space.actions(state).slice(0, makes("skips moves") ? 1 : undefined)) {
        const spare = makes("recycles a parent") ? state : makes("recycles a sibling") ? sibling : undefined;
        const next = space.apply(state, action, spare);
        if (next !== state) sibling = next;
        const step = space.stepCost(state, action, next);
        open.push({ state: next, cost: cost + step, depth: depth + 1, parent: node, action });
      }
    }
    return true;
  }
}

test.each([undefined, "seldom yields"])("a right strategy that is a class instance passes: %s", (habit) => {
  expect(checkStrategy(new Exhaustive(habit))).toEqual({ findings: [], problems: 300 });
});

test("a class's own missing() chooses the problems", () => {
  class Keyed extends Exhaustive {
    missing(space) {
      return space.has.key ? [] : ["key"];
    }
  }
  const { findings, problems } = checkStrategy(new Keyed());
  expect([findings, problems > 0 && problems < 300]).toEqual([[], true]);
});

test.each([
  ["skips moves", /it claims that .* Return true only if/],
  ["forgets the ending", /but the plan scores .* plus space\.endCost/],
  ["goes too deep", /since maxDepth is .* Do not expand/],
  ["stops short", /it claims that .* a plan may be exactly that long/],
  ["recycles a parent", /spare that is still in use.* Never pass/],
  ["recycles a sibling", /spare that is still in use.* Never pass/],
  ["never counts", /Call run\.countExpanded/],
  ["never yields", /without yielding.*if \(run\.due\(\)\) yield/],
  ["swallows", /caught the exception.* throw again/],
  ["swallows and goes on", /caught the exception.* throw again/],
])("a strategy that %s is told how to fix it", (mistake, message) => {
  expect(checkStrategy(new Exhaustive(mistake)).findings).toMatchObject([
    { method: "search", message: expect.stringMatching(message) },
  ]);
});

test("a false proof is found among tiny costs", () => {
  const problem = {
    objective: "minimize",
    initial: 0,
    actions: () => [9, 1],
    apply: () => 1,
    isGoal: (state) => state === 1,
    step: (_, cost) => cost * 2 ** -60,
  };
  expect(checkStrategy(new Exhaustive("skips moves"), { problems: [problem] }).findings).toHaveLength(1);
  expect(checkStrategy(dfs(), { problems: [problem] }).findings).toEqual([]);
});
