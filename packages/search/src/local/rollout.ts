import type { Run, Space } from "../strategy.ts";
import { endingOf, PackedKey, rawKeyOf } from "../toolkit.ts";
import { indexOfWish } from "./likeness.ts";
import { Penalties } from "./penalties.ts";
import { DEAD_END, FORBIDDEN_GOAL, type Outcome, PLAN, Trajectory } from "./trajectory.ts";

/** Where a rollout's work is counted. */
export type Counter = Pick<Run<unknown, unknown>, "countExpanded" | "countGenerated">;

/** Plays other moves from a place on a trajectory, its *base*, until it ends or meets the base again. */
export class Rollout<State, Action> implements Outcome {
  /** The states expanded and made, over all rollouts. */
  work = 0;
  /** The cost of the way to its last state. After `stop` or `rejoin`, that of the whole run. */
  cost = 0;
  /** How the whole run ends, and how long it is, after `stop` or `rejoin`. */
  end: number = DEAD_END;
  length = 0;
  /** Whether a state may go on by the moves of another with its key. A key that merges mirror images forbids it. */
  trustsKeys: boolean;
  /** Whether only the same action grants a wish, and none that is merely like it. `leave` unsets it. */
  isLiteral = false;
  /** What stands for the cost of ending at a forbidden goal. */
  readonly penalties = new Penalties();
  base: Trajectory<State, Action>;
  private readonly space: Space<State, Action>;
  private readonly counter: Counter;
  private readonly readKey: (state: State) => unknown;
  private readonly key = new PackedKey().inFamily();
  private readonly baseKey = new PackedKey().inFamily(this.key);
  private start = 0;
  /** The state before each of its moves and after the last. These lists are reused, so only `moves` says how many. */
  private readonly states: State[] = [];
  private readonly actions: Action[] = [];
  private readonly steps: number[] = [];
  private moves = 0;
  private listed: readonly Action[] | undefined = undefined;
  /** The place at which the base goes on, or -1 if the run ends where the rollout does. */
  private resumesAt = -1;

  constructor(space: Space<State, Action>, counter: Counter) {
    this.space = space;
    this.counter = counter;
    this.readKey = rawKeyOf(space);
    this.trustsKeys = space.has.key;
    this.base = Trajectory.at(space.initial);
  }

  get state(): State {
    return this.states[this.moves];
  }

  /** Actions from the initial state. */
  get depth(): number {
    return this.start + this.moves;
  }

  /** Whether a plan may end in its last state. */
  get mayEnd(): boolean {
    return endingOf(this.space, this.state) < Infinity;
  }

  /** Starts at a place on a trajectory, or else at the initial state. */
  leave(base: Trajectory<State, Action> = Trajectory.at(this.space.initial), place = 0): void {
    this.base = base;
    this.start = place;
    this.isLiteral = false;
    this.states[0] = base.states[place];
    this.backTo(place, base.costBefore(place));
  }

  /** Takes back the moves past a depth, at which the cost was `cost`. */
  backTo(depth: number, cost: number): void {
    this.moves = depth - this.start;
    this.cost = cost;
    this.listed = undefined;
  }

  /** The moves from its last state. */
  choices(): readonly Action[] {
    const { space, state } = this;
    if (this.listed !== undefined) return this.listed;
    if (this.depth >= space.maxDepth || space.isGoal(state)) return [];
    this.counter.countExpanded();
    this.work++;
    this.listed = space.actions(state);
    return this.listed;
  }

  /** What the move that grants a wish would cost; `Infinity` if there is none. `take` may follow. */
  tryWish(wish: unknown): number {
    const choices = this.choices();
    const index = indexOfWish(choices, wish, this.isLiteral);
    return index < 0 ? Infinity : this.tryChoice(choices[index]);
  }

  /** The same for one of the `choices`. */
  tryChoice(action: Action): number {
    const { space, state, moves } = this;
    this.counter.countGenerated(this.depth + 1);
    this.work++;
    this.actions[moves] = action;
    this.states[moves + 1] = space.apply(state, action);
    this.steps[moves] = space.stepCost(state, action, this.states[moves + 1]);
    return this.steps[moves];
  }

  /** Makes the legal move that was tried last. */
  take(): void {
    this.cost += this.steps[this.moves++];
    this.listed = undefined;
  }

  /** Grants a wish, and returns whether it could. */
  play(wish: unknown): boolean {
    if (this.tryWish(wish) === Infinity) return false;
    this.take();
    return true;
  }

  /** Makes the first legal move, or the cheapest, and returns whether there is any. */
  improvise(isGreedy: boolean): boolean {
    const choices = this.choices();
    let best = -1;
    let tried = 0;
    for (let least = Infinity; tried < choices.length && (isGreedy || best < 0); tried++) {
      const step = this.tryChoice(choices[tried]);
      if (step < least) best = tried;
      least = Math.min(least, step);
    }
    if (best < 0) return false;
    if (best < tried - 1) this.tryChoice(choices[best]);
    this.take();
    return true;
  }

  /** Ends the run here. Where no plan may end, the bound stands for the cost of ending. */
  stop(): void {
    const { space, state, depth } = this;
    const isGoal = space.isGoal(state);
    const ending = endingOf(space, state, isGoal);
    const last = this.moves > 0 ? this.actions[this.moves - 1] : this.base.actions[depth - 1];
    const rest =
      ending < Infinity
        ? ending
        : isGoal
          ? this.penalties.of(last)
          : space.floor(state, space.maxDepth - depth);
    this.steps[this.moves] = Number.isFinite(rest) ? rest : 0;
    this.cost += this.steps[this.moves];
    this.end = ending < Infinity ? PLAN : isGoal ? FORBIDDEN_GOAL : DEAD_END;
    this.length = depth;
    this.resumesAt = -1;
  }

  /** Goes on along the base from a place, if it is in that place's state. It returns whether it is. */
  rejoin(place: number): boolean {
    const { base, readKey } = this;
    const length = this.depth + base.length - place;
    if (!this.trustsKeys || length > this.space.maxDepth) return false;
    if (!this.key.set(readKey(this.state)).equals(this.baseKey.set(readKey(base.states[place]))))
      return false;
    this.cost += base.costFrom(place);
    this.end = base.end;
    this.length = length;
    this.resumesAt = place;
    return true;
  }

  /** The run that `stop` or `rejoin` just finished. */
  toTrajectory(): Trajectory<State, Action> {
    const { base, start, moves, resumesAt } = this;
    const endsHere = resumesAt < 0;
    const joined = <Item>(old: Item[], own: Item[], count: number): Item[] =>
      old.slice(0, start).concat(own.slice(0, count), endsHere ? [] : old.slice(resumesAt));
    // Copying is work too, though far less than a move.
    this.work += base.length >> 4;
    return new Trajectory(
      joined(base.states, this.states, endsHere ? moves + 1 : moves),
      joined(base.actions, this.actions, moves),
      joined(base.steps, this.steps, endsHere ? moves + 1 : moves),
      this.end,
    );
  }
}
