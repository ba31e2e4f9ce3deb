import type { Backward, Predecessor } from "@grid/search";
import { Breach } from "../caller.ts";
import { keyText } from "../key-text.ts";
import { isProblemError } from "../problem-error.ts";
import { show, snapshot } from "../snapshot.ts";
import type { Node, StateGraph } from "../state-graph.ts";
import { actionsTo } from "../ways.ts";

function breach(message: string, expected: string, found: string): Breach {
  return new Breach("backward", message, [expected, found]);
}

/** Actions and states need not be plain data. Those that are not are told apart by their looks. */
function contentOf(value: unknown): string {
  try {
    return keyText(value);
  } catch (error) {
    if (!isProblemError(error)) throw error;
    return `like ${snapshot(value).text}`;
  }
}

/** A search from both ends meets by key. */
export function meetingNameOf<State, Action>({ probe }: StateGraph<State, Action>, state: State): string {
  return probe.problem.key ? probe.key("key", () => probe.problem.key?.(state)) : contentOf(state);
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof (value as Iterable<unknown> | undefined)?.[Symbol.iterator] === "function";
}

/** `backward` lists the goals and no other state, and for each state the moves that lead to it and no others. */
class BackwardLaw<State, Action> {
  private readonly graph: StateGraph<State, Action>;
  private readonly backward: Backward<State, Action>;

  constructor(graph: StateGraph<State, Action>, backward: Backward<State, Action>) {
    this.graph = graph;
    this.backward = backward;
  }

  check(): void {
    const { graph } = this;
    const goals = new Set<string>();
    graph.guard(
      () => [],
      () => {
        for (const goal of this.goals()) goals.add(this.nameOf(goal));
      },
    );
    const arrivals = new Map<Node<State, Action>, Set<string>>();
    const visit = (node: Node<State, Action>): Set<string> => {
      if (node.isGoal && !goals.has(this.nameOf(node.state)))
        throw breach(`the goal ${show(node.state)} is not among its goals`, show(node.state), "not listed");
      const moves =
        arrivals.get(node) ?? new Set(this.predecessors(node.state).map((move) => this.moveOf(move)));
      arrivals.set(node, moves);
      return moves;
    };
    for (const node of graph.nodes.toSorted((a, b) => a.depth - b.depth)) {
      if (node.depth >= graph.findings.lengthFor("backward")) return;
      graph.guard(
        () => actionsTo(node),
        () => visit(node),
      );
      for (const { action, to } of node.edges ?? []) {
        graph.guard(
          () => [...actionsTo(node), action],
          () => {
            if (visit(to).has(this.moveOf({ state: node.state, action }))) return;
            const move = `${show(action)} from ${show(node.state)}`;
            throw breach(`the predecessors of ${show(to.state)} lack the move ${move}`, move, "not listed");
          },
        );
      }
    }
    // A sample from the start may never come near a goal.
    graph.guard(
      () => [],
      () => this.walkBack(),
    );
  }

  private walkBack(): void {
    const states = new Map(this.backward.goals.map((goal) => [this.nameOf(goal), goal]));
    const most = states.size + this.graph.nodes.length;
    for (const state of states.values())
      for (const before of this.predecessors(state))
        if (states.size < most) states.set(this.nameOf(before.state), before.state);
  }

  private nameOf(state: State): string {
    return meetingNameOf(this.graph, state);
  }

  private moveOf({ state, action }: Predecessor<State, Action>): string {
    return JSON.stringify([this.nameOf(state), contentOf(action)]);
  }

  private goals(): readonly State[] {
    const { goals, predecessors } = this.backward;
    if (!Array.isArray(goals) || typeof predecessors !== "function")
      throw breach("it must have an array, goals, and a method, predecessors", "both", show(this.backward));
    for (const goal of goals)
      if (!this.graph.probe.isGoal(goal))
        throw breach(
          `it lists ${show(goal)} as a goal, but isGoal does not hold there`,
          "a goal",
          show(goal),
        );
    return goals;
  }

  /** The moves said to lead to a state, each of which has been played forwards. */
  private predecessors(state: State): Predecessor<State, Action>[] {
    const { probe } = this.graph;
    const name = this.nameOf(state);
    const given = this.backward.predecessors(state);
    const moves = isIterable(given) ? [...given] : undefined;
    if (!moves?.every((move) => typeof move === "object" && move !== null && "state" in move)) {
      const [due, found] = ["a list of { state, action }", show(moves ?? given)];
      throw breach(`predecessors returned ${found}, where ${due} is due`, due, found);
    }
    for (const { state: before, action } of moves) {
      // Plans end at a goal, so `actions` need not answer for one.
      if (probe.isGoal(before)) continue;
      const claim = (): string => `it says that ${show(action)} leads from ${show(before)} to ${show(state)}`;
      const text = contentOf(action);
      const listed = probe.actions(before).filter((other) => contentOf(other) === text);
      if (listed.length === 0)
        throw breach(`${claim()}, but actions does not list it there`, show(action), "not listed");
      const next = probe.problem.apply(before, listed[0]);
      if (this.nameOf(next) !== name)
        throw breach(`${claim()}, but it leads to ${show(next)}`, show(state), show(next));
    }
    return moves;
  }
}

export function checkBackward<State, Action>(
  graph: StateGraph<State, Action>,
  backward: Backward<State, Action>,
): void {
  new BackwardLaw(graph, backward).check();
}
