import type { Run } from "../strategy.ts";
import type { Dice } from "../toolkit.ts";
import { indexOfWish } from "./likeness.ts";
import type { Rollout } from "./rollout.ts";
import { Roulette } from "./roulette.ts";
import { DEAD_END, lead, type Trajectory } from "./trajectory.ts";
import { READINGS, Wishes } from "./wishes.ts";

/** The later actions that are tried at a place, to find one that is cheap there. */
const SAMPLES = 8;
/** An edit reaches no further than this, so that one costs little even in a very long plan. */
const LONGEST_REACH = 256;
const KINDS = ["move run", "reverse", "swap", "advance", "postpone", "replace", "insert", "remove"] as const;
/** How far a rollout may fall behind its base before it is given up, in typical steps. */
const PATIENCES: readonly number[] = [0, 2, 8, 1e9];

type Attempt = Generator<undefined, boolean, undefined>;

/** Random edits of a trajectory, each followed as a list of wishes. It learns which kinds pay, and how to follow them. */
export class Edits<State, Action> {
  /** The unit of patience. */
  typicalStep = 0;
  private readonly run: Run<State, Action>;
  private readonly rollout: Rollout<State, Action>;
  private readonly wishes: Wishes<State, Action>;
  private readonly dice: Dice;
  private readonly kinds = new Roulette(KINDS);
  private readonly readings = new Roulette(READINGS);
  private readonly patiences = new Roulette(PATIENCES);
  private readonly greeds = new Roulette([false, true]);
  private readonly literals = new Roulette([false, true]);
  private readonly roulettes = [this.kinds, this.readings, this.patiences, this.greeds, this.literals];
  /** How much dearer than the base the result may be, and how much more on the way. */
  private slack = 0;
  private patience = 0;

  constructor(run: Run<State, Action>, rollout: Rollout<State, Action>, dice: Dice) {
    this.run = run;
    this.rollout = rollout;
    this.wishes = new Wishes(rollout);
    this.dice = dice;
  }

  /** Tries one edit. It succeeds if the rollout gets further than the base, or as far and within `slack` of its cost. */
  *attempt(base: Trajectory<State, Action>, slack: number): Attempt {
    const { dice, rollout, wishes } = this;
    const before = rollout.work++;
    const isStuck = base.end === DEAD_END;
    this.slack = slack;
    this.patience = this.patiences.spin(dice) * this.typicalStep + (isStuck ? Infinity : 0);
    wishes.reading = this.readings.spin(dice);
    wishes.isGreedy = this.greeds.spin(dice);
    // The cause of a dead end is likeliest to lie near it.
    const first = isStuck ? base.length - dice.smallBelow(base.length + 1) : dice.below(base.length + 1);
    rollout.leave(base, first);
    rollout.isLiteral = this.literals.spin(dice);
    this.run.countExpanded();
    const isAccepted = yield* this.edit(first);
    // Any change that is taken keeps the search moving.
    const gain = Number(isAccepted && (lead(rollout, base) > 0 || rollout.cost !== base.cost));
    for (const roulette of this.roulettes) roulette.record(rollout.work - before, gain);
    return isAccepted;
  }

  adapt(): void {
    for (const roulette of this.roulettes) roulette.adapt();
  }

  private edit(first: number): Attempt {
    const { dice, rollout } = this;
    const { actions, length } = rollout.base;
    const kind = this.kinds.spin(dice);
    const reach = Math.min(length - first - 1, LONGEST_REACH);
    const next = Math.min(first + 1, length);
    if (kind === "remove") return this.follow([], next);
    if (kind === "replace" || kind === "insert" || reach < 1)
      return this.follow(this.otherChoice(first), kind === "insert" ? first : next);
    const isNear = kind === "postpone" || dice.below(3) === 0;
    const later = isNear ? first + 1 + dice.smallBelow(reach) : this.cheapLater(first, reach);
    if (kind === "move run") return this.moveRun(first, later);
    const span = actions.slice(first, later + 1);
    if (kind === "reverse") span.reverse();
    else if (kind === "advance") span.unshift(span.pop() as Action);
    else if (kind === "postpone") span.push(span.shift() as Action);
    else [span[0], span[later - first]] = [span[later - first], span[0]];
    return this.follow(span, later + 1);
  }

  /** A random move at a place, which is not the base's own if there is another. */
  private otherChoice(place: number): Action[] {
    const choices = this.rollout.choices();
    const own =
      place < this.rollout.base.length ? indexOfWish(choices, this.rollout.base.actions[place], false) : -1;
    if (choices.length === 0) return [];
    return [choices[(own + 1 + this.dice.below(choices.length - Number(own >= 0))) % choices.length]];
  }

  /** A later place whose action would be cheap at this one. */
  private cheapLater(first: number, reach: number): number {
    const { rollout, dice } = this;
    let [cheapest, least] = [first + 1, Infinity];
    for (let sample = Math.min(SAMPLES, reach >> 1); sample >= 0; sample--) {
      const later = first + 1 + dice.below(reach);
      const step = rollout.tryWish(rollout.base.actions[later]);
      if (step < least) [cheapest, least] = [later, step];
    }
    return cheapest;
  }

  /** Or-opt: moves a run that starts at `later` to `first`. Runs of each length share their moves, so all are tried. */
  private *moveRun(first: number, later: number): Attempt {
    const { rollout, slack } = this;
    const { base } = rollout;
    const { actions, steps } = base;
    const skipped = base.costBefore(later) - base.costBefore(first);
    const last = Math.min(base.length, later + LONGEST_REACH);
    for (let next = later + 1; next <= last; next++) {
      if (this.run.due()) yield;
      if (!rollout.play(actions[next - 1])) return false;
      const { depth, cost } = rollout;
      const loss = cost + skipped - base.costBefore(next);
      if (next > later + 1 && loss > slack + 2 * Math.abs(steps[first]) + Math.abs(steps[later]))
        return false;
      const hope = slack + Math.abs(steps[next]);
      if (loss + rollout.tryWish(actions[first]) - steps[first] > hope) continue;
      rollout.take();
      const ahead = base.costBefore(next) - base.costBefore(later);
      let place = first + 1;
      for (; place < later && rollout.cost - ahead - base.costBefore(place) <= hope; place++) {
        if (this.run.due()) yield;
        if (!rollout.play(actions[place])) break;
      }
      if (place === later && (yield* this.follow([], next))) return true;
      rollout.backTo(depth, cost);
    }
    return false;
  }

  /** Follows some wishes, and then the base from `next`, until the rollout meets the base, ends, or falls behind. */
  private *follow(span: Action[], next: number): Attempt {
    const { rollout, wishes, run } = this;
    const { base } = rollout;
    const leeway = this.slack + this.patience;
    // What the base spends where the edit ends may be won back.
    const mostInSpan = base.costBefore(next + 1) + leeway + this.gainsWithin(rollout.depth, next + 1);
    const deepest = 2 * base.length + LONGEST_REACH;
    wishes.begin(span, next);
    for (let meetings = 0, nextMeeting = next; ; ) {
      if (run.due()) yield;
      if (wishes.waiting.length === 0 && wishes.place >= nextMeeting) {
        if (rollout.rejoin(wishes.place)) break;
        // A key costs about as much as a move, and a rollout that does not meet its base soon seldom does.
        nextMeeting = wishes.place + (meetings++ >> 1) ** 2;
      }
      if (!wishes.advance()) {
        rollout.stop();
        break;
      }
      const place = wishes.place - wishes.waiting.length;
      const most = place <= next ? mostInSpan : base.costBefore(place) + leeway;
      if (rollout.cost > most || rollout.depth > deepest) return false;
    }
    return (lead(rollout, base) || base.cost + this.slack - rollout.cost) >= 0;
  }

  /** The size of the negative steps at some places. */
  private gainsWithin(first: number, end: number): number {
    let gains = 0;
    for (let place = first; place < end; place++) gains -= Math.min(0, this.rollout.base.steps[place]);
    return gains;
  }
}
