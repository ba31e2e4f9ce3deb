import type { Key } from "../problem.ts";
import type { Memory, Space } from "../strategy.ts";
import { ABSENT, endingOf, indexOfAction, KeyTable, PackedKey, rawKeyOf } from "../toolkit.ts";
import type { Route } from "./route.ts";

/** A state, and how many actions from the start of the plan it is. */
export interface Placed<State> {
  readonly state: State;
  readonly place: number;
}

/** The places from `first` to just before `end`. */
export interface Stretch {
  readonly first: number;
  readonly end: number;
  /** Whether only the actions that the route takes there are allowed, in any order. */
  readonly reordersOnly: boolean;
}

/**
 * The plans that differ from a route only within a stretch. Past it, the one move is the route's. A plan may also
 * end in a later state of the route, at the cost of the way on from there.
 */
export class Window<State, Action> {
  private readonly whole: Space<State, Action>;
  private readonly route: Route<State, Action>;
  private readonly stretch: Stretch;
  private readonly ownActions: readonly Action[];
  private readonly readKey: (state: State) => unknown;
  private readonly key = new PackedKey().inFamily();
  /** The place of each state at which the route may be rejoined. */
  private readonly places: KeyTable;

  constructor(whole: Space<State, Action>, route: Route<State, Action>, stretch: Stretch, memory: Memory) {
    this.whole = whole;
    this.route = route;
    this.stretch = stretch;
    this.ownActions = route.actions.slice(stretch.first, stretch.end);
    this.readKey = rawKeyOf(whole);
    this.places = new KeyTable(memory, 1);
  }

  /** Lets plans rejoin the route within the stretch, or as far again past it. It needs `key`. */
  allowRejoining(): void {
    const { places, route } = this;
    const { first, end } = this.stretch;
    for (let place = first + 1; place <= Math.min(route.length, 2 * end - first); place++) {
      if (places.find(this.key.set(this.readKey(route.states[place]))) === ABSENT) places.add(this.key);
      places.setValue(0, place);
    }
  }

  /** Its plans as a space. It has no goals, since a plan may pass through a state where it could rejoin. */
  toSpace(): Space<Placed<State>, Action> {
    const { whole, route, stretch } = this;
    const { dominance } = whole;
    return {
      objective: whole.objective,
      initial: { state: route.states[stretch.first], place: stretch.first },
      maxDepth: whole.maxDepth - stretch.first,
      has: { ...whole.has, isGoal: false, value: true },
      costIsLength: false,
      dominance: dominance && {
        group: ({ state }) => dominance.group(state),
        dominates: (a, b) => dominance.dominates(a.state, b.state),
      },
      stateBytes: whole.stateBytes,
      actions: (placed) => this.movesFrom(placed),
      apply: ({ state, place }, action) => ({ state: whole.apply(state, action), place: place + 1 }),
      stepCost: (from, action, to) => whole.stepCost(from.state, action, to.state),
      endCost: ({ state }) => this.endCost(state),
      isGoal: () => false,
      floor: ({ state }, movesLeft) => (whole.isGoal(state) ? Infinity : whole.floor(state, movesLeft)),
      // Only a registry reads it, which packs it at once.
      key: ({ state }) => this.readKey(state) as Key,
      undoes: () => false,
    };
  }

  /** The whole plan for some moves of that space, which lead to `last`. */
  planFor(moves: readonly Action[], last: State): Action[] {
    const { actions } = this.route;
    const place = this.placeOf(last);
    return actions.slice(0, this.stretch.first).concat(moves, place === ABSENT ? [] : actions.slice(place));
  }

  private placeOf(state: State): number {
    const { places } = this;
    return places.size === 0 || places.find(this.key.set(this.readKey(state))) === ABSENT
      ? ABSENT
      : places.value(0) | 0;
  }

  private endCost(state: State): number {
    const { whole } = this;
    const place = this.placeOf(state);
    if (place !== ABSENT) return this.route.costFrom(place);
    return endingOf(whole, state);
  }

  private movesFrom({ state, place }: Placed<State>): readonly Action[] {
    const { whole, route } = this;
    const { end, reordersOnly } = this.stretch;
    const isPast = place >= end && end < route.length;
    if (isPast && (place >= route.length || this.placeOf(state) !== ABSENT)) return [];
    const listed = whole.actions(state);
    if (!isPast)
      return reordersOnly ? listed.filter((action) => indexOfAction(this.ownActions, action) >= 0) : listed;
    const index = indexOfAction(listed, route.actions[place]);
    return index < 0 ? [] : [listed[index]];
  }
}
