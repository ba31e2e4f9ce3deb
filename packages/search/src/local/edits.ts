import type { Run } from "../strategy.ts";
import type { Dice } from "../toolkit.ts";
import { indexOfAction } from "../toolkit.ts";
import type { Detour } from "./detour.ts";
import type { Route } from "./route.ts";

/** The later actions that are tried at a place, to find one that is cheap there. */
const SAMPLES = 8;
/** An edit reaches no further than this, so that one costs little even in a very long plan. */
const LONGEST_REACH = 256;

type Attempt = Generator<undefined, boolean, undefined>;

/**
 * Random edits of a route: a run of actions is moved or reversed, two change places, or one is replaced, added or
 * left out. Each is checked by playing it, and is given up once it has lost more than it is likely to win back.
 */
export class Edits<State, Action> {
  private readonly run: Run<State, Action>;
  private readonly detour: Detour<State, Action>;
  private readonly dice: Dice;
  private route: Route<State, Action>;
  /** How much dearer than the route the result may be. */
  private slack = 0;

  constructor(
    run: Run<State, Action>,
    detour: Detour<State, Action>,
    dice: Dice,
    route: Route<State, Action>,
  ) {
    this.run = run;
    this.detour = detour;
    this.dice = dice;
    this.route = route;
  }

  /** Tries one edit. If that gives a plan within `slack` of the route's cost, it is the detour's. */
  attempt(route: Route<State, Action>, slack: number): Attempt {
    const { dice } = this;
    const first = dice.below(route.length + 1);
    const reach = Math.min(route.length - first - 1, LONGEST_REACH);
    const kind = dice.below(16);
    this.route = route;
    this.slack = slack;
    this.detour.leave(route, first);
    if (reach < 1 || kind === 0) return this.change(first);
    const later = dice.below(3) === 0 ? first + 1 + dice.smallBelow(reach) : this.cheapLater(first, reach);
    if (kind < 10) return this.bringForward(first, later);
    const span = route.actions.slice(first, later + 1);
    if (kind < 14) span.reverse();
    else [span[0], span[later - first]] = [span[later - first], span[0]];
    return this.replace(first, span, later + 1);
  }

  /** A later place whose action would be cheap at this one. */
  private cheapLater(first: number, reach: number): number {
    const { detour, dice, route } = this;
    let [cheapest, least] = [first + 1, Infinity];
    for (let sample = Math.min(SAMPLES, reach >> 1); sample >= 0; sample--) {
      const later = first + 1 + dice.below(reach);
      const step = detour.tryMove(route.actions[later]);
      if (step < least) [cheapest, least] = [later, step];
    }
    return cheapest;
  }

  /** Puts another action in a place or before it, or leaves out its own. */
  private change(place: number): Attempt {
    const choices = this.detour.choices();
    const other = choices.length === 0 ? [] : [choices[this.dice.below(choices.length)]];
    const next = Math.min(place + 1, this.route.length);
    const way = this.dice.below(4);
    return this.replace(place, way === 0 ? [] : other, way === 1 ? place : next);
  }

  /** Plays `span` where the route has the places from `first` to just before `next`. */
  private *replace(first: number, span: readonly Action[], next: number): Attempt {
    const { detour, route } = this;
    const isUnchanged =
      span.length === next - first &&
      span.every((action, at) => indexOfAction([route.actions[first + at]], action) === 0);
    if (isUnchanged) return false;
    // What the route spends where the edit ends may be won back.
    const most = route.costBefore(next + 1) + this.slack + this.gainsWithin(first, next + 1);
    for (const action of span) {
      if (this.run.due()) yield;
      if (detour.isAtGoal) return this.ends();
      if (!detour.play(action) || detour.cost > most) return false;
    }
    return yield* this.finish(next);
  }

  /** Moves a run that starts at `later` to `first`. Runs of each length share their moves, so all are tried. */
  private *bringForward(first: number, later: number): Attempt {
    const { detour, route, slack } = this;
    const { actions, steps } = route;
    const skipped = route.costBefore(later) - route.costBefore(first);
    const last = Math.min(route.length, later + LONGEST_REACH);
    for (let next = later + 1; next <= last; next++) {
      if (this.run.due()) yield;
      if (!detour.play(actions[next - 1])) return false;
      const { depth, cost } = detour;
      const loss = cost + skipped - route.costBefore(next);
      if (next > later + 1 && loss > slack + 2 * Math.abs(steps[first]) + Math.abs(steps[later]))
        return false;
      const hope = slack + Math.abs(steps[next]);
      if (loss + detour.tryMove(actions[first]) - steps[first] > hope) continue;
      detour.take();
      const ahead = route.costBefore(next) - route.costBefore(later);
      let place = first + 1;
      for (; place < later && detour.cost - ahead - route.costBefore(place) <= hope; place++) {
        if (this.run.due()) yield;
        if (!detour.play(actions[place])) break;
      }
      if (place === later && (yield* this.finish(next))) return true;
      detour.backTo(depth, cost);
    }
    return false;
  }

  /** Plays the route's actions from a place, until the detour meets the route or the plan ends. */
  private *finish(from: number): Attempt {
    const { detour, route, slack } = this;
    for (let place = from; ; place++) {
      if (this.run.due()) yield;
      if (detour.rejoin(place)) return detour.cost <= route.cost + slack;
      if (place === route.length || detour.isAtGoal) return this.ends();
      if (!detour.play(route.actions[place]) || detour.cost > route.costBefore(place + 1) + slack)
        return false;
    }
  }

  private ends(): boolean {
    return this.detour.end() && this.detour.cost <= this.route.cost + this.slack;
  }

  /** The size of the negative steps at some places. */
  private gainsWithin(first: number, end: number): number {
    let gains = 0;
    for (let place = first; place < end; place++) gains -= Math.min(0, this.route.steps[place]);
    return gains;
  }
}
