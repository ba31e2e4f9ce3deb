import type { Space } from "../strategy.ts";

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

  constructor(state: State) {
    this.state = state;
  }

  /** The action that was taken last. */
  get action(): Action {
    return this.actions[this.next - 1];
  }

  /** Starts on the actions of `state`. */
  list(actions: readonly Action[]): void {
    this.actions = actions;
    this.next = 0;
    this.end = actions.length;
  }

  /** Takes the next action. The child is valid until the next call, unless it is kept. */
  take(space: Space<State, Action>): State {
    const { state, spare } = this;
    const child = space.apply(state, this.actions[this.next++], spare);
    // A move that does nothing returns its state, and neither that nor the initial state is ours to overwrite.
    if (child !== spare && child !== state) this.spare = child === space.initial ? undefined : child;
    return child;
  }

  /** Says that something else now holds a state, so that it is not overwritten. */
  keep(state: State): void {
    if (this.spare === state) this.spare = undefined;
  }
}
