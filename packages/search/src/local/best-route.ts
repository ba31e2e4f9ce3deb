import type { Memory, Run, Space } from "../strategy.ts";
import { canBeat, HeldStates, roundingOf } from "../toolkit.ts";
import type { Detour } from "./detour.ts";
import { Route } from "./route.ts";

/** The best route, the one that is being edited, and a detour each hold a plan's states. */
const COPIES = 3;
const PLACE_BYTES = 32;

/** The incumbent as a route. No plan reaches the run until it has been played from the start. */
export class BestRoute<State, Action> {
  route: Route<State, Action> | undefined = undefined;
  private readonly run: Run<State, Action>;
  private readonly detour: Detour<State, Action>;
  private readonly start: Route<State, Action>;
  private readonly held: HeldStates<State>;
  private heldPlaces = 0;
  private followedCost = Infinity;

  constructor(
    space: Space<State, Action>,
    run: Run<State, Action>,
    detour: Detour<State, Action>,
    memory: Memory,
  ) {
    this.run = run;
    this.detour = detour;
    this.start = new Route([space.initial], [], [Infinity]);
    this.held = new HeldStates(memory, space.stateBytes, PLACE_BYTES);
  }

  /** Takes over the run's plan, if another search has improved it. */
  *follow(): Generator<undefined, void, undefined> {
    const { best } = this.run;
    if (best === undefined || best.cost >= this.followedCost) return;
    this.followedCost = best.cost;
    this.route = (yield* this.play(best.actions())) ?? this.route;
  }

  /** Offers a plan if it is legal, and beats the incumbent. It returns whether it is legal. */
  *offer(actions: readonly unknown[]): Generator<undefined, boolean, undefined> {
    const route = yield* this.play(actions);
    if (route === undefined) return false;
    const rounding = route.steps.reduce(
      (sum, step, place) => sum + roundingOf(step, route.costBefore(place + 1)),
      0,
    );
    if (!canBeat({ cost: route.cost, rounding }, 0, this.run.cutoff)) return true;
    this.route = route;
    this.followedCost = route.cost;
    this.run.offer(route.cost, route.states[route.length], route.actions, rounding);
    return true;
  }

  private *play(
    actions: readonly unknown[],
  ): Generator<undefined, Route<State, Action> | undefined, undefined> {
    const { detour, run } = this;
    detour.leave(this.start, 0);
    for (const action of actions) {
      if (run.due()) yield;
      const before = detour.state;
      if (!detour.play(action)) return undefined;
      for (; this.heldPlaces < COPIES * detour.depth; this.heldPlaces++) this.held.add(detour.state, before);
    }
    return detour.end() ? detour.toRoute() : undefined;
  }
}
