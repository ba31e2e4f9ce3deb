import { indexOfWish } from "./likeness.ts";

const MOST_ENDINGS = 256;

/**
 * Where `value` forbids a goal, nothing says by how much, and the cheapest run may end far from any that is allowed.
 * So, as in guided local search, a last move costs more the longer the search has stayed with it.
 */
export class Penalties {
  private readonly actions: unknown[] = [];
  private readonly costs: number[] = [];

  of(action: unknown): number {
    const index = indexOfWish(this.actions, action, true);
    return index < 0 ? 0 : this.costs[index];
  }

  raise(action: unknown, by: number): void {
    const index = indexOfWish(this.actions, action, true);
    if (index >= 0) this.costs[index] += by;
    else if (this.actions.length < MOST_ENDINGS) {
      this.actions.push(action);
      this.costs.push(by);
    }
  }
}
