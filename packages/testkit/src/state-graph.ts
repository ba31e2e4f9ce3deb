import { Breach } from "./caller.ts";
import { Footprint } from "./footprint.ts";
import type { Probe } from "./probe.ts";
import type { Findings } from "./report.ts";
import { identityOf, snapshot } from "./snapshot.ts";
import { actionsTo, type Way } from "./ways.ts";

/** The rest is for the search that guides the sampling, and for garbage. */
export const SHARE_OF_MEMORY = 0.25;

export interface Edge<State, Action> {
  readonly action: Action;
  readonly to: Node<State, Action>;
  readonly cost: number;
}

export interface Node<State, Action> extends Way<Action> {
  readonly id: number;
  readonly state: State;
  readonly isGoal: boolean;
  /** The cost of ending here; `Infinity` if no plan may. */
  readonly ending: number;
  readonly key: string | undefined;
  /** The size of the steps on a way here. A bound may be worked out from them, and so share their rounding. */
  readonly size: number;
  /** Absent until the node is expanded. Impossible moves are left out. */
  edges: Edge<State, Action>[] | undefined;
}

/** The part of a problem that has been explored. It tells states apart by content, and never trusts `key`. */
export class StateGraph<State, Action> {
  readonly nodes: Node<State, Action>[] = [];
  readonly probe: Probe<State, Action>;
  readonly findings: Findings<Action>;
  readonly footprint: Footprint;
  moves = 0;
  private readonly byContent = new Map<string, Node<State, Action>>();

  constructor(probe: Probe<State, Action>, findings: Findings<Action>, memoryLimitBytes: number) {
    this.probe = probe;
    this.findings = findings;
    this.footprint = new Footprint(SHARE_OF_MEMORY * memoryLimitBytes, probe.problem.stateBytes);
    this.guard(
      () => [],
      () => this.intern(probe.problem.initial, false, undefined, 0),
    );
  }

  /** Whether a plan may go on from a node. */
  isLive(node: Node<State, Action>): boolean {
    return !node.isGoal && node.depth < this.probe.maxDepth;
  }

  /** A node stays unexpanded if a method is at fault, or if its successors do not fit in memory. */
  expand(node: Node<State, Action>): readonly Edge<State, Action>[] {
    if (node.edges || !this.isLive(node)) return node.edges ?? [];
    const { probe } = this;
    let last: Action[] = [];
    this.guard(
      () => [...actionsTo(node), ...last],
      () => {
        const edges: Edge<State, Action>[] = [];
        for (const action of probe.actions(node.state)) {
          if (this.footprint.share >= 1) return;
          last = [action];
          const { next, isShared } = probe.apply(node.state, action, probe.maxDepth - node.depth - 1);
          const cost = probe.step(node.state, action, next);
          this.moves++;
          this.footprint.addEdge(snapshot(action));
          if (cost < Infinity)
            edges.push({
              action,
              cost,
              to:
                next === node.state
                  ? node
                  : this.intern(next, isShared, { from: node, action }, node.size + Math.abs(cost)),
            });
        }
        node.edges = edges;
      },
    );
    return node.edges ?? [];
  }

  /** Runs calls of the problem, and turns a breach into a finding. */
  guard(actions: () => Action[], calls: () => void): void {
    try {
      calls();
    } catch (thrown) {
      if (!(thrown instanceof Breach)) throw thrown;
      this.findings.add({ ...thrown, actions: actions() });
    }
  }

  private intern(
    state: State,
    isShared: boolean,
    via: Node<State, Action>["via"],
    size: number,
  ): Node<State, Action> {
    const { probe } = this;
    const { problem } = probe;
    const isGoal = probe.isGoal(state);
    const ending = isGoal || !problem.isGoal ? probe.ending(state) : Infinity;
    const key = problem.key && probe.key("key", () => problem.key?.(state));
    const look = snapshot(state);
    const { text, identities } = look;
    // An object that apply always returns may be told from its lookalikes by identity alone.
    const identity = isShared && typeof state === "object" && state !== null ? identityOf(state) : "";
    const content = [isGoal, ending, identity, identities, text.length, text, key].join("|");
    const known = this.byContent.get(content);
    if (known) return known;
    const node = {
      id: this.nodes.length,
      state,
      isGoal,
      ending,
      key,
      size,
      depth: via ? via.from.depth + 1 : 0,
      via,
      edges: undefined,
    };
    this.byContent.set(content, node);
    this.footprint.addNode(look, content.length + (key?.length ?? 0));
    this.nodes.push(node);
    return node;
  }
}
