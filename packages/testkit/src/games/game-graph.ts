import { Breach } from "../caller.ts";
import { Footprint } from "../footprint.ts";
import { groupsOf } from "../laws/law.ts";
import { isProblemError } from "../problem-error.ts";
import type { Findings } from "../report.ts";
import { identityOf, snapshot } from "../snapshot.ts";
import { SHARE_OF_MEMORY } from "../state-graph.ts";
import { actionsTo, type Way } from "../ways.ts";
import type { Facts, GameProbe } from "./game-probe.ts";

export interface GameEdge<State, Action> {
  readonly action: Action;
  readonly step: number;
  readonly to: Position<State, Action>;
}

export interface Position<State, Action> extends Facts<Action>, Way<Action> {
  readonly id: number;
  readonly state: State;
  readonly key: string | undefined;
  /** One for each choice. It is `undefined` until that move has been made. */
  readonly edges: (GameEdge<State, Action> | undefined)[];
}

/** The part of a game that has been explored. It tells states apart by content, and never trusts `key`. */
export class GameGraph<State, Action> {
  readonly positions: Position<State, Action>[] = [];
  readonly probe: GameProbe<State, Action>;
  readonly findings: Findings<Action>;
  readonly footprint: Footprint;
  moves = 0;
  private readonly byContent = new Map<string, Position<State, Action>>();

  constructor(probe: GameProbe<State, Action>, findings: Findings<Action>, memoryLimitBytes: number) {
    this.probe = probe;
    this.findings = findings;
    this.footprint = new Footprint(SHARE_OF_MEMORY * memoryLimitBytes, probe.game.stateBytes);
    this.guard(
      () => [],
      () => this.intern(probe.game.initial, false, undefined),
    );
  }

  /** Where a choice leads, or `undefined` if a method is at fault. */
  follow(from: Position<State, Action>, index: number): Position<State, Action> | undefined {
    const { action } = from.choices[index];
    from.edges[index] ??= this.guard(
      () => [...actionsTo(from), action],
      () => {
        const { next, isShared, step } = this.probe.move(from.state, action);
        this.moves++;
        return {
          action,
          step,
          to: next === from.state ? from : this.intern(next, isShared, { from, action }),
        };
      },
    );
    return from.edges[index]?.to;
  }

  /** The groups of two or more positions that share a key. */
  keyGroups(): Position<State, Action>[][] {
    return groupsOf(this.positions, ({ key }) => key);
  }

  private guard<Value>(actions: () => Action[], calls: () => Value): Value | undefined {
    try {
      return calls();
    } catch (thrown) {
      const breach = isProblemError(thrown)
        ? new Breach(thrown.method, thrown.message, ["a valid result", thrown.message])
        : thrown;
      if (!(breach instanceof Breach)) throw thrown;
      this.findings.add({ ...breach, actions: actions() });
      return undefined;
    }
  }

  private intern(state: State, isShared: boolean, via: Way<Action>["via"]): Position<State, Action> {
    const look = snapshot(state);
    const key = this.probe.keyOf(state);
    // An object that apply always returns may be told from its lookalikes by identity alone.
    const identity = isShared && typeof state === "object" && state !== null ? identityOf(state) : "";
    const content = [identity, look.identities, look.text.length, look.text, key].join("|");
    const known = this.byContent.get(content);
    if (known) return known;
    const facts = this.probe.factsOf(state);
    const position = {
      ...facts,
      id: this.positions.length,
      state,
      key,
      depth: via ? via.from.depth + 1 : 0,
      via,
      edges: facts.choices.map(() => undefined),
    };
    this.byContent.set(content, position);
    this.footprint.addNode(look, content.length + (key?.length ?? 0));
    for (const { action } of facts.choices) this.footprint.addEdge(snapshot(action));
    this.positions.push(position);
    return position;
  }
}
