import { MisfitError, ProblemError } from "../errors.ts";
import { missingForPaths } from "../needs.ts";
import type { Backward, Predecessor } from "../problem.ts";
import type { Run, Space, Strategy } from "../strategy.ts";
import { canBeat, Expansion, moveBack, PriorityQueue, playPlan, reverseOf, spaceWith } from "../toolkit.ts";
import { BEST_FIRST } from "./traits.ts";

/** One of the two searches. */
class Side<State, Action> {
  readonly expansion: Expansion<State, Action>;
  readonly frontier: PriorityQueue;

  constructor(expansion: Expansion<State, Action>, run: Run<State, Action>) {
    this.expansion = expansion;
    this.frontier = new PriorityQueue(run.memory);
  }

  /** Makes a node of the last child. */
  keep(): number {
    const { child } = this.expansion;
    const node = this.expansion.keep();
    this.frontier.push(node, child.cost, node);
    return node;
  }
}

/** Dijkstra's algorithm from both ends, until no path between the frontiers could beat the best meeting. */
class BidirectionalSearch<State, Action> {
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly goals: readonly State[];
  private readonly backSpace: Space<State, unknown>;
  private readonly forward: Side<State, Action>;
  private readonly back: Side<State, unknown>;

  constructor(space: Space<State, Action>, run: Run<State, Action>, backward: Backward<State, Action>) {
    this.space = space;
    this.run = run;
    this.goals = backward.goals;
    this.backSpace = reverseOf(space);
    // It offers no plan and traces nothing, so its actions never reach the run.
    const backRun = run as Run<State, never> as Run<State, unknown>;
    this.forward = new Side(new Expansion(spaceWith(space, { dominance: undefined }), run), run);
    this.back = new Side(new Expansion(this.backSpace, backRun, { isTraced: false }), backRun);
  }

  *search(): Generator<undefined, boolean, undefined> {
    const { space, run, forward, back } = this;
    if (!forward.expansion.start()) return true;
    forward.keep();
    for (const [index, goal] of this.goals.entries()) {
      if (run.due()) yield;
      if (back.expansion.startAt(goal, space.endCost(goal), index)) back.keep();
    }
    // A plan not yet met has a move between the two frontiers.
    const leastStep = space.costIsLength ? 1 : 0;
    let side: Side<State, Action> | Side<State, unknown> = forward;
    for (let layer = -Infinity; ; ) {
      const lowerBound = forward.frontier.least() + back.frontier.least() + leastStep;
      if (lowerBound >= run.cutoff) return true;
      run.prove(lowerBound);
      // A side finishes its layer, so that where moves count 1 the first meeting is the best.
      if (side.frontier.least() > layer) {
        side = forward.frontier.size <= back.frontier.size ? forward : back;
        layer = side.frontier.least();
      }
      const { expansion } = side;
      if (run.due()) yield;
      expansion.open(side.frontier.pop());
      while (expansion.hasNext) {
        if (run.due()) yield;
        const isWorthwhile = expansion.next();
        const { step } = expansion.child;
        if (step < 0)
          throw new MisfitError(`bidirectional needs every step to be 0 or more, but met ${step}`);
        if (isWorthwhile) this.meet(side.keep(), side === forward);
      }
    }
  }

  /** Joins a new node to each node of the other side that has its key. */
  private meet(node: number, isForward: boolean): void {
    const [own, other] = isForward ? [this.forward, this.back] : [this.back, this.forward];
    const { child } = own.expansion;
    const { nodes } = other.expansion;
    for (let match = nodes.find(child.state); match >= 0; match = nodes.rivalOf(match)) {
      if (child.depth + nodes.depth(match) > this.space.maxDepth) continue;
      const path = { cost: child.cost, rounding: child.rounding + nodes.rounding(match) };
      if (canBeat(path, nodes.cost(match), this.run.cutoff))
        this.offer(isForward ? node : match, isForward ? match : node);
    }
  }

  private offer(forwardNode: number, backNode: number): void {
    const firstHalf = this.forward.expansion.nodes.tree.planTo(forwardNode);
    const plan = playPlan(this.space, [...firstHalf, ...this.secondHalf(firstHalf, backNode)]);
    if (!plan.isComplete) {
      throw new ProblemError(
        "backward",
        `a plan that was joined from both ends fails after ${plan.actions.length} moves. backward must agree ` +
          "with actions and apply, and states with equal keys must have the same moves",
      );
    }
    this.run.offer(plan.cost, plan.states[plan.actions.length], plan.actions);
  }

  /** The moves from where the two sides meet to a goal. */
  private secondHalf(firstHalf: readonly Action[], backNode: number): Action[] {
    const { space, backSpace } = this;
    const [goal, ...indexes] = this.back.expansion.nodes.tree.pathTo(backNode);
    let before = this.goals[goal];
    const steps = indexes.map((index) => {
      const [after, move] = [before, backSpace.actions(before)[index]];
      before = backSpace.apply(after, move);
      return { after, move };
    });
    if (!space.isReversible)
      return steps.reverse().map(({ move }) => (move as Predecessor<State, Action>).action);
    let state = firstHalf.reduce((reached, action) => space.apply(reached, action), space.initial);
    return steps.reverse().map(({ after }) => {
      const action = moveBack(space, state, after);
      state = space.apply(state, action);
      return action;
    });
  }
}

/**
 * Searches from the start and from the goals at once, until the two meet. It needs `backward` or `reversible`, `isGoal`,
 * minimizing, and a `key` whose equal states have the same moves. Choosing it promises that no step is negative.
 *
 * @example
 * ```ts
 * import { bidirectional, solveOrThrow } from "@grid/search";
 *
 * const { score } = solveOrThrow(
 *   {
 *     objective: "minimize",
 *     initial: 1,
 *     actions: () => ["+1", "×2"],
 *     apply: (n, move) => (move === "+1" ? n + 1 : n * 2),
 *     isGoal: (n) => n === 1_000_000,
 *     key: (n) => n,
 *     backward: {
 *       goals: [1_000_000],
 *       *predecessors(n) {
 *         yield { state: n - 1, action: "+1" };
 *         if (n % 2 === 0) yield { state: n / 2, action: "×2" };
 *       },
 *     },
 *   },
 *   { strategy: bidirectional() },
 * );
 * console.log(score);
 * // → 25
 * ```
 */
export function bidirectional(): Strategy {
  return {
    name: "bidirectional",
    traits: BEST_FIRST,
    missing: (space) => [
      ...missingForPaths(space),
      ...(space.has.key ? [] : ["key"]),
      ...(space.backward ? [] : ["backward"]),
    ],
    search: (space, run) =>
      new BidirectionalSearch(space, run, space.backward as Backward<unknown, unknown>).search(),
  };
}
