import { PackedKey, Successors } from "@grid/search/toolkit";
import { above, afterStep, below, ENDED_SHIFT, EXACT, FINAL, LOWER, UPPER } from "./bounds.ts";

/** A line of play, as a list whose tail is shared. */
export interface Line<Action> {
  readonly action: Action;
  readonly rest: Line<Action> | undefined;
}

/** The `side` of a node where chance moves. Max's is 1, and min's is -1. */
export const CHANCE = 0;

/** The bits of a proof that favour max. */
const FOR_MAX: number = LOWER | (LOWER << ENDED_SHIFT);

/** A position on the path being searched. There is one for each ply, which is used again and again. */
export class Node<State, Action> extends Successors<State, Action> {
  readonly parent: Node<State, Action> | undefined;
  child: Node<State, Action> | undefined = undefined;
  /** Moves from the root. */
  readonly ply: number;
  readonly key: PackedKey;

  // What is asked of it. A value at `alpha` or below need only be an upper bound, and one at `beta` or above a lower.
  /** At 0 and below, only forcing moves are searched. */
  depth = 0;
  alpha = -Infinity;
  beta = Infinity;
  /** The product of the probabilities on the way to it. */
  likelihood = 1;

  side = 1;
  /** The best that the side to move could get. */
  limit = Infinity;
  readonly probabilities: number[] = [];
  /** The index of the move to try first, and of the one being tried, with its step. */
  first = 0;
  index = 0;
  step = 0;
  /** The indexes of the moves after `first`, if they are not to be tried in their own order. */
  order: readonly number[] | undefined = undefined;
  /** Whether the move being tried has a null window, and must be searched again if it proves better. */
  isScouting = false;
  /** The last move to cut a search at this ply, which may well do so again. */
  killer: Action | undefined = undefined;

  // Its answer so far.
  value = 0;
  /** In which directions `value` bounds the true value, whatever stood for unfinished games. */
  proof = 0;
  /** No line that went into it has more moves. */
  height = 0;
  best = 0;
  /** Whether another move may be as good as the best. */
  hasTie = false;
  line: Line<Action> | undefined = undefined;

  constructor(state: State, parent: Node<State, Action> | undefined, family: PackedKey) {
    super(state);
    this.key = new PackedKey().inFamily(family);
    this.parent = parent;
    this.ply = parent === undefined ? 0 : parent.ply + 1;
  }

  /** In which directions `value` bounds the value at this depth. */
  get bounds(): number {
    if (this.side === CHANCE) return EXACT;
    return this.value >= this.beta ? LOWER : this.value <= this.alpha ? UPPER : EXACT;
  }

  /** Whether any value has room between `alpha` and `beta`, apart from rounding. */
  get isWide(): boolean {
    return this.beta > above(above(this.alpha));
  }

  /** Starts on its moves. */
  open(side: number, actions: readonly Action[]): void {
    this.list(actions);
    this.side = side;
    this.order = undefined;
    this.value = side === CHANCE ? 0 : -side * Infinity;
    this.proof = FINAL;
    this.height = 0;
    this.best = this.first;
    this.hasTie = false;
    this.line = undefined;
  }

  /** Gives it an answer with no search. */
  settle(value: number, proof: number, height: number): void {
    this.value = value;
    this.proof = proof;
    this.height = height;
    this.line = undefined;
  }

  /** Moves on to the next move: `first`, and then the others. */
  advance(): Action {
    const tried = this.next++;
    if (this.order !== undefined) this.index = this.order[tried - 1];
    else this.index = tried === 0 ? this.first : tried <= this.first ? tried - 1 : tried;
    return this.actions[this.index];
  }

  /** Gives a child the window in which its value matters. */
  passWindow(child: Node<State, Action>): void {
    const { side, value, step } = this;
    let alpha = side === CHANCE ? -Infinity : this.alpha;
    let beta = side === CHANCE ? Infinity : this.beta;
    if (side > 0 && value > alpha) alpha = value;
    else if (side < 0 && value < beta) beta = value;
    if (this.isScouting && side > 0) beta = above(alpha);
    else if (this.isScouting) alpha = below(beta);
    child.alpha = afterStep(alpha, step, -1);
    child.beta = afterStep(beta, step, 1);
  }

  /** Whether a child's answer to a null window leaves its value in doubt. */
  needsSecondLook(child: Node<State, Action>): boolean {
    const value = this.step + child.value;
    return this.side * value > this.side * this.value && value > this.alpha && value < this.beta;
  }

  /** Takes in the answer for one of a side's moves. It returns whether that makes the other moves needless. */
  choose(child: Node<State, Action>): boolean {
    const { side } = this;
    const value = this.step + child.value;
    // One good move bounds the value from the mover's side. From the other, it takes them all.
    const own = side > 0 ? FOR_MAX : FINAL - FOR_MAX;
    const other = FINAL - own;
    this.proof &= child.proof | own;
    if (child.height >= this.height) this.height = child.height + 1;
    // Past the horizon, the estimate stands before the first move.
    if ((this.next > 1 || this.depth <= 0) && side * value <= side * this.value) {
      if (value === this.value) this.hasTie = true;
      return false;
    }

    this.value = value;
    this.proof = (this.proof & other) | (child.proof & own);
    this.best = this.index;
    this.hasTie = false;
    if (value > this.alpha && value < this.beta)
      this.line = { action: this.actions[this.index], rest: child.line };
    if (side * value >= side * this.limit) this.proof = (this.proof & own) | (other & EXACT);
    else if (side > 0 ? value < this.beta : value > this.alpha) return false;
    else if (this.next < this.end) this.proof &= own;
    this.hasTie = this.next < this.end;
    return true;
  }

  /** Takes in the answer for one of chance's moves. */
  average(child: Node<State, Action>): void {
    this.value += this.probabilities[this.index] * (this.step + child.value);
    this.proof &= child.proof;
    if (child.height >= this.height) this.height = child.height + 1;
  }
}
