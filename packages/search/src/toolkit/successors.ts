import type { Space } from "../strategy.ts";

/** Most problems ignore `spare`, and keeping one for them costs the collector dear. */
const MOST_REFUSALS = 8;
const NO_ACTIONS: readonly never[] = [];

/**
 * Makes the children of a state, one at a time. Each child is the `spare` for the next, unless it is kept,
 * so a problem that recycles states allocates only those that the search holds.
 */
export class Successors<State, Action> {
  /** The state whose children are made. */
  state: State;
  /** Its actions. */
  actions: readonly Action[] = NO_ACTIONS;
  /** The index of the next action to take. */
  next = 0;
  /** One past the last action to take. */
  end = 0;
  private spare: State | undefined = undefined;
  private refusals = 0;

  constructor(state: State) {
    this.state = state;
  }

  /** The action that was taken last. */
  get action(): Action {
    // Before any is taken there is none, and reading at -1 would slow every later read.
    return (this.next > 0 ? this.actions[this.next - 1] : undefined) as Action;
  }

  /** Starts on the actions of `state`. */
  list(actions: readonly Action[]): void {
    this.actions = actions;
    this.next = 0;
    this.end = actions.length;
  }

  /** Takes the next action. The child is valid until the next call, unless it is kept. */
  take(space: Pick<Space<State, Action>, "apply" | "initial">): State {
    return this.make(space, this.state, this.actions[this.next++]);
  }

  /** The same for any state and action, in a loop that keeps those to itself. */
  make(space: Pick<Space<State, Action>, "apply" | "initial">, state: State, action: Action): State {
    const { spare } = this;
    const child = space.apply(state, action, spare);
    if (child === spare) this.refusals = 0;
    // A move that does nothing returns its state, which is not ours to overwrite.
    else if (this.refusals < MOST_REFUSALS && child !== state) this.replaceSpare(child, space.initial);
    return child;
  }

  /** Says that something else now holds a state, so that it is not overwritten. */
  keep(state: State): void {
    if (this.spare === state) this.spare = undefined;
  }

  private replaceSpare(child: State, initial: State): void {
    if (this.spare !== undefined) this.refusals++;
    this.spare = child === initial || this.refusals === MOST_REFUSALS ? undefined : child;
  }
}
