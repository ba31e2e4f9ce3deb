import type { Dominance } from "../../problem.ts";
import type { Pruner, Pruning, SearchNode } from "../../pruner.ts";
import type { Run, Space } from "../../strategy.ts";
import { ABSENT, HeldStates, isOutOfMemory, KeyTable, MemoryAccount, PackedKey } from "../../toolkit.ts";

const MEMORY_SHARE = 0.25;
const ENTRY_BYTES = 96;
/** Each node is compared with its whole group, so a group forgets its oldest state beyond this. */
const LARGEST_GROUP = 1024;

/** A state whose search has finished, with the floor that it proved. */
interface Finished<State> {
  readonly state: State;
  readonly depth: number;
  readonly floor: number;
}

interface Groups<State> {
  readonly keys: KeyTable;
  readonly members: Finished<State>[][];
  readonly held: HeldStates<State>;
}

/** A dominated state's future is no better than that of the state that dominates it, so it inherits that one's floor. */
class Dominating<State> implements Pruning<State> {
  private readonly space: Space<State, unknown>;
  private readonly rule: Dominance<State>;
  private readonly run: Run<State, unknown>;
  private readonly account: MemoryAccount;
  private readonly key = new PackedKey("dominance.group").inFamily();
  private readonly ignoresDepth: boolean;
  private groups: Groups<State> | undefined = undefined;

  constructor(space: Space<State, unknown>, run: Run<State, unknown>) {
    this.space = space;
    this.rule = space.dominance as Dominance<State>;
    this.run = run;
    this.ignoresDepth = space.maxDepth === Infinity;
    this.account = new MemoryAccount(run.memory, MEMORY_SHARE * (run.memory.limit ?? Infinity));
    run.memory.onPressure?.(() => this.forget());
  }

  floor(node: SearchNode<State>, enough: number = this.run.cutoff - node.cost): number {
    const id = this.groups?.keys.find(this.groupOf(node.state)) ?? ABSENT;
    if (id === ABSENT) return -Infinity;
    const group = (this.groups as Groups<State>).members[id];
    for (let i = group.length - 1; i >= 0; i--) {
      const member = group[i];
      if (member.floor >= enough && this.covers(member, node)) return member.floor;
    }
    return -Infinity;
  }

  learn({ state, depth }: SearchNode<State>, floor: number): void {
    try {
      this.remember({ state, depth, floor });
    } catch (thrown) {
      if (!isOutOfMemory(thrown)) throw thrown;
      this.forget();
    }
  }

  private remember(finished: Finished<State>): void {
    this.groups ??= {
      keys: new KeyTable(this.account),
      members: [],
      held: new HeldStates(this.account, this.space.stateBytes, ENTRY_BYTES),
    };
    const { keys, members, held } = this.groups;
    const key = this.groupOf(finished.state);
    let id = keys.find(key);
    if (id === ABSENT) id = keys.add(key);
    const group = members[id] ?? [];
    const kept = group.filter((member) => member.floor > finished.floor || !this.covers(finished, member));
    if (kept.push(finished) > LARGEST_GROUP) kept.shift();
    held.add(finished.state, this.space.initial);
    held.remove(group.length + 1 - kept.length);
    members[id] = kept;
  }

  private covers(a: Finished<State>, b: { state: State; depth: number }): boolean {
    return (this.ignoresDepth || a.depth <= b.depth) && this.rule.dominates(a.state, b.state);
  }

  private groupOf(state: State): PackedKey {
    return this.key.set(this.rule.group(state));
  }

  private forget(): void {
    this.groups = undefined;
    this.account.releaseAll();
  }
}

/** Cuts a state that the problem's `dominance` shows to be no better than one whose search has finished. */
export function dominancePruner(): Pruner {
  return {
    name: "dominance",
    missing: (space) => (space.dominance ? [] : ["dominance"]),
    start: (space, run) => new Dominating(space, run),
  };
}
