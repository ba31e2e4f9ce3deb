import type { Dominance } from "../problem.ts";
import type { Memory } from "../strategy.ts";
import { Column } from "./column.ts";
import { HeldStates } from "./held-states.ts";
import { ABSENT, KeyTable } from "./key-table.ts";
import { PackedKey } from "./packed-key.ts";
import type { PathCost } from "./rounding.ts";

// A member is a row, and each group a list of them, the newest first.
//
//   row   [ cost | rounding | depth | node | the next member ]
const COST = 0;
const ROUNDING = 1;
const DEPTH = 2;
const NODE = 3;
const NEXT = 4;
const WIDTH = 5;
const FIRST = 0;
const SLOT_BYTES = 8;
/** Each state is compared with its whole group, so a group forgets its oldest member beyond this. */
const LARGEST_GROUP = 256;

/** A state, and the path to it. */
interface Contender<State> extends PathCost {
  readonly state: State;
  readonly from: State;
  readonly depth: number;
}

/**
 * The undominated nodes of each group. One node outdoes another if its state dominates, and it is cheaper. At an
 * equal cost it must be just as deep, or a node could outdo the descendant through which its own best plan goes.
 */
export class DominanceGroups<State> {
  /** Whether an equal cost is enough. */
  acceptsTies = true;
  /** Whether any node has been outdone at an equal cost. */
  hasCutTie = false;
  private readonly rule: Dominance<State>;
  private readonly weighsDepth: boolean;
  private readonly groups: KeyTable;
  private readonly rows: Column<Float64Array>;
  private readonly held: HeldStates<State>;
  private readonly key = new PackedKey("dominance.group").inFamily();
  private states: (State | undefined)[] = [];
  private members = 0;
  /** The list of rows that are free. */
  private vacant: number = ABSENT;
  /** The first member of the group that `dominatorOf` looked at last. */
  private first: number = ABSENT;

  constructor(rule: Dominance<State>, memory: Memory, stateBytes: number | undefined, weighsDepth: boolean) {
    this.rule = rule;
    this.weighsDepth = weighsDepth;
    this.groups = new KeyTable(memory, 1);
    this.rows = new Column(Float64Array, WIDTH, memory);
    this.held = new HeldStates(memory, stateBytes, SLOT_BYTES);
  }

  /** A node that outdoes this contender, or `ABSENT`. */
  dominatorOf(contender: Contender<State>): number {
    const { groups, rows, rule } = this;
    const { state } = contender;
    this.first = groups.find(this.key.set(rule.group(state))) === ABSENT ? ABSENT : groups.value(FIRST) | 0;
    for (let member = this.first; member !== ABSENT; ) {
      const page = rows.page(member);
      const at = rows.offset(member);
      const saving = contender.cost - page[at + COST];
      const rounding = contender.rounding + page[at + ROUNDING];
      const isTie = saving <= rounding;
      if (saving >= -rounding && this.mayOutdo(isTie, contender.depth - page[at + DEPTH])) {
        if (rule.dominates(this.states[member] as State, state)) {
          this.hasCutTie ||= isTie;
          return page[at + NODE] | 0;
        }
      }
      member = page[at + NEXT] | 0;
    }
    return ABSENT;
  }

  /** Adds the contender that `dominatorOf` just passed, and hands each node that it outdoes to `onOutdone`. */
  add(contender: Contender<State>, node: number, onOutdone: (node: number) => void): void {
    const { groups, rows, rule } = this;
    if (this.first === ABSENT) groups.add(this.key);
    let last = this.newMember(contender, node);
    groups.setValue(FIRST, last);
    for (let member = this.first, size = 1; member !== ABSENT; ) {
      const page = rows.page(member);
      const at = rows.offset(member);
      const next = page[at + NEXT] | 0;
      const saving = page[at + COST] - contender.cost;
      const rounding = contender.rounding + page[at + ROUNDING];
      const isTie = saving <= rounding;
      const isOutdone =
        saving >= -rounding &&
        this.mayOutdo(isTie, page[at + DEPTH] - contender.depth) &&
        rule.dominates(contender.state, this.states[member] as State);
      if (isOutdone) {
        this.hasCutTie ||= isTie;
        onOutdone(page[at + NODE] | 0);
      }
      if (isOutdone || ++size > LARGEST_GROUP) {
        rows.page(last)[rows.offset(last) + NEXT] = next;
        this.free(member);
      } else last = member;
      member = next;
    }
  }

  /** Forgets every member, and keeps the room. */
  clear(): void {
    this.groups.clear();
    this.held.remove(this.members);
    this.members = 0;
    this.states = [];
    this.vacant = ABSENT;
  }

  /** Whether a node that costs no more may outdo one that is this many moves deeper. */
  private mayOutdo(isTie: boolean, deeperBy: number): boolean {
    return isTie ? this.acceptsTies && deeperBy === 0 : !this.weighsDepth || deeperBy >= 0;
  }

  private newMember({ state, from, cost, rounding, depth }: Contender<State>, node: number): number {
    const { rows, vacant } = this;
    const member = vacant === ABSENT ? this.states.length : vacant;
    rows.reach(member);
    this.held.add(state, from);
    this.members++;
    const page = rows.page(member);
    const at = rows.offset(member);
    if (vacant !== ABSENT) this.vacant = page[at + NEXT] | 0;
    this.states[member] = state;
    page[at + COST] = cost;
    page[at + ROUNDING] = rounding;
    page[at + DEPTH] = depth;
    page[at + NODE] = node;
    page[at + NEXT] = this.first;
    return member;
  }

  private free(member: number): void {
    this.rows.page(member)[this.rows.offset(member) + NEXT] = this.vacant;
    this.vacant = member;
    this.states[member] = undefined;
    this.held.remove();
    this.members--;
  }
}
