import type { Run, Space } from "../strategy.ts";
import { endingOf, indexOfAction, PackedKey, rawKeyOf } from "../toolkit.ts";
import { Route } from "./route.ts";

/** Plays other moves from a place on a route, by the rules, until the plan ends or meets the route again. */
export class Detour<State, Action> {
  /** The states expanded and made, over all detours. */
  work = 0;
  /** The cost of the way to its last state. After `end` or `rejoin`, that of the whole plan. */
  cost = 0;
  /** Whether a state may go on by the moves of another with its key. A key that merges mirror images forbids it. */
  trustsKeys: boolean;
  private readonly space: Space<State, Action>;
  private readonly run: Run<State, Action>;
  private readonly readKey: (state: State) => unknown;
  private readonly key = new PackedKey().inFamily();
  private readonly keys = [this.key, new PackedKey().inFamily(this.key)];
  private route: Route<State, Action>;
  private start = 0;
  /** The state before each of its moves and after the last. These lists are reused, so only `moves` says how many. */
  private readonly states: State[] = [];
  private readonly actions: Action[] = [];
  private readonly steps: number[] = [];
  private moves = 0;
  private listed: readonly Action[] | undefined = undefined;
  /** The place at which the route goes on, or -1 if the plan ends where the detour does. */
  private resumesAt = -1;

  constructor(space: Space<State, Action>, run: Run<State, Action>) {
    this.space = space;
    this.run = run;
    this.readKey = rawKeyOf(space);
    this.trustsKeys = space.has.key;
    this.route = new Route([space.initial], [], [Infinity]);
  }

  get state(): State {
    return this.states[this.moves];
  }

  /** Actions from the start of the plan. */
  get depth(): number {
    return this.start + this.moves;
  }

  get isAtGoal(): boolean {
    return this.space.isGoal(this.state);
  }

  /** Starts at a place on a route. */
  leave(route: Route<State, Action>, place: number): void {
    this.route = route;
    this.start = place;
    this.states[0] = route.states[place];
    this.backTo(place, route.costBefore(place));
  }

  /** Takes back the moves past a depth, at which the cost was `cost`. */
  backTo(depth: number, cost: number): void {
    this.moves = depth - this.start;
    this.cost = cost;
    this.listed = undefined;
  }

  /** The moves from its last state. */
  choices(): readonly Action[] {
    if (this.listed !== undefined) return this.listed;
    if (this.depth >= this.space.maxDepth || this.isAtGoal) return [];
    this.run.countExpanded();
    this.work++;
    this.listed = this.space.actions(this.state);
    return this.listed;
  }

  /** What a move would cost; `Infinity` if it is illegal. `take` may follow. */
  tryMove(action: unknown): number {
    const { space, state, moves } = this;
    const choices = this.choices();
    const index = indexOfAction(choices, action);
    if (index < 0) return Infinity;
    this.run.countGenerated(this.depth + 1);
    this.work++;
    this.actions[moves] = choices[index];
    this.states[moves + 1] = space.apply(state, choices[index]);
    this.steps[moves] = space.stepCost(state, choices[index], this.states[moves + 1]);
    return this.steps[moves];
  }

  /** Makes the legal move that was tried last. */
  take(): void {
    this.cost += this.steps[this.moves++];
    this.listed = undefined;
  }

  /** Makes a move, and returns whether it was legal. */
  play(action: unknown): boolean {
    if (this.tryMove(action) === Infinity) return false;
    this.take();
    return true;
  }

  /** Ends the plan here, and returns whether it may. */
  end(): boolean {
    const ending = endingOf(this.space, this.state);
    this.steps[this.moves] = ending;
    this.cost += ending;
    this.resumesAt = -1;
    return ending < Infinity;
  }

  /** Goes on along the route from a place, if it is in that place's state. It returns whether it is. */
  rejoin(place: number): boolean {
    const { route, keys, readKey } = this;
    if (!this.trustsKeys || this.depth + route.length - place > this.space.maxDepth) return false;
    if (!keys[0].set(readKey(this.state)).equals(keys[1].set(readKey(route.states[place])))) return false;
    this.cost += route.costFrom(place);
    this.resumesAt = place;
    return true;
  }

  /** The plan that `end` or `rejoin` just finished. */
  toRoute(): Route<State, Action> {
    const { route, start, moves, resumesAt } = this;
    const endsHere = resumesAt < 0;
    const joined = <Item>(old: Item[], own: Item[], count: number): Item[] =>
      old.slice(0, start).concat(own.slice(0, count), endsHere ? [] : old.slice(resumesAt));
    // Copying is work too, though far less than a move.
    this.work += route.length >> 4;
    return new Route(
      joined(route.states, this.states, endsHere ? moves + 1 : moves),
      joined(route.actions, this.actions, moves),
      joined(route.steps, this.steps, endsHere ? moves + 1 : moves),
    );
  }
}
