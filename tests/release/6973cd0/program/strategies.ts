import type { Division, OptionSpec, OptionValues, Run, Space, Strategy } from "@grid/search";
import { bySubtrees, type Findings, type Walker, WHOLE } from "@grid/search/split";
import { type Child, canBeat, Expansion, Frame, PriorityQueue, Stack } from "@grid/search/toolkit";

function walker(space: Space<unknown, unknown>, run: Run<unknown, unknown>): Walker {
  const stack = new Stack(space, run, Frame);
  function visit(frame: Frame<unknown, unknown>): void {
    if (frame.step === Infinity) return;
    const isGoal = space.isGoal(frame.state);
    const ending = isGoal || !space.has.isGoal ? space.endCost(frame.state) : Infinity;
    if (canBeat(frame, ending, run.cutoff)) stack.offer(frame, ending);
    if (!isGoal && frame.movesLeft > 0) stack.push(frame);
  }
  return {
    begin(piece) {
      if (stack.begin(piece)) visit(stack.root);
    },
    advance() {
      while (stack.top) {
        if (run.due()) return false;
        if (stack.top.next < stack.top.end) visit(stack.descend(stack.top));
        else stack.pop(stack.top);
      }
      return true;
    },
    rest: () => stack.rest(),
    findings: (): Findings => ({ best: stack.best }),
  };
}

/** Tries every plan, and is divided by a walker of its own. */
export function everyPlan(improver?: Strategy): Strategy {
  return {
    name: "every-plan",
    *search(space, run) {
      const whole = walker(space, run);
      whole.begin(WHOLE);
      while (!whole.advance()) yield;
      return true;
    },
    divide: (space): Division => ({ name: "every-piece", improver, walker: (run) => walker(space, run) }),
  };
}

const WIDEST: OptionSpec<number> = {
  description: "how many actions of a state to try",
  default: 99,
  min: 1,
  max: 99,
  integer: true,
  placeholder: "COUNT",
};

/** Greedy best-first search over each state's first actions, divided by subtrees. */
export function greedy(widest = WIDEST.default): Strategy {
  return {
    name: "greedy",
    missing: (space) => (space.has.key ? [] : ["key"]),
    *search(space, run) {
      const frontier = new PriorityQueue(run.memory);
      const expansion = new Expansion(space, run);
      const child: Child<unknown> = expansion.child;
      let isComplete = true;
      if (expansion.start()) frontier.push(expansion.keep(), child.floor, child.cost);
      while (frontier.size > 0) {
        if (run.due()) yield;
        expansion.open(frontier.pop());
        for (let tried = 0; expansion.hasNext && tried < widest; tried++) {
          if (run.due()) yield;
          if (expansion.next()) frontier.push(expansion.keep(), child.floor, child.cost);
        }
        if (expansion.hasNext) isComplete = false;
      }
      return isComplete;
    },
    optionSpecs: { widest: WIDEST },
    withOptions: (values: OptionValues) => greedy(Number(values.widest)),
    divide: (space) => bySubtrees(greedy(widest), space),
  };
}
