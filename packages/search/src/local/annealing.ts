import type { Run, Space } from "../strategy.ts";
import type { Dice } from "../toolkit.ts";
import { BestTrajectory } from "./best-trajectory.ts";
import { Edits } from "./edits.ts";
import { Rollout } from "./rollout.ts";
import { FORBIDDEN_GOAL, isBetter, PLAN, type Trajectory } from "./trajectory.ts";
import { LONGEST_IMPROVISATION, Wishes } from "./wishes.ts";

// The `deadline` and `optimization` suites chose these, and change little within half or twice of each.
/** The temperature at which each cooling starts, in typical steps. Every other one only descends. */
const HEATS: readonly number[] = [0, 0.7];
const FIRST_WORK_PER_PLACE = 500;
const GROWTH = 1.5;
/** What a batch of edits that stays at one forbidden goal adds to its cost, in typical steps. */
const PENALTY = 0.6;

/** Simulated annealing over edits of the best run. It cannot know its deadline, so it cools again and again, more slowly. */
class Annealing<State, Action> {
  private readonly run: Run<State, Action>;
  private readonly rollout: Rollout<State, Action>;
  private readonly best: BestTrajectory<State, Action>;
  private readonly dice: Dice;
  private readonly edits: Edits<State, Action>;
  private current: Trajectory<State, Action> | undefined = undefined;
  private coolings = 0;
  private heat = 0;
  /** The work of this cooling, and how much of it is left. */
  private length = 0;
  private left = 0;

  constructor(space: Space<State, Action>, run: Run<State, Action>, dice: Dice) {
    this.run = run;
    this.dice = dice;
    this.rollout = new Rollout(space, run);
    this.best = new BestTrajectory(space, run, this.rollout, run.memory);
    this.edits = new Edits(run, this.rollout, dice);
  }

  *search(): Generator<undefined, undefined, undefined> {
    const { best, run } = this;
    if (run.best === undefined && (yield* this.runOn(false))) yield* this.runOn(true);
    for (yield* best.follow(); best.trajectory !== undefined; yield* best.follow())
      yield* this.improve(best.trajectory);
    return undefined;
  }

  /** Offers the run that goes on from the start's wishes by first moves or cheapest ones. It returns whether that ends. */
  private *runOn(isGreedy: boolean): Generator<undefined, boolean, undefined> {
    const { rollout, run } = this;
    const wishes = new Wishes(rollout);
    const given = run.wishes ?? [];
    rollout.leave();
    wishes.isGreedy = isGreedy;
    wishes.begin([...given], 0);
    while (wishes.advance()) {
      if (run.due()) yield;
      if (rollout.depth > given.length + LONGEST_IMPROVISATION) return false;
    }
    rollout.stop();
    return yield* this.best.offer(rollout.toTrajectory().actions);
  }

  /** Tries a batch of edits at one temperature. */
  private *improve(best: Trajectory<State, Action>): Generator<undefined, void, undefined> {
    const { rollout, run, edits } = this;
    const before = rollout.work;
    let { current } = this;
    if (current === undefined || this.left <= 0) current = this.reheat(best);
    else if (best.end > current.end || (this.heat === 0 && best.end === PLAN && best.cost < current.cost))
      current = best;
    const temperature = this.heat * (this.left / this.length) ** 2;
    let record = best;
    while (rollout.work - before < 1024 + 16 * best.length) {
      if (run.due()) yield;
      if (!(yield* edits.attempt(current, -temperature * Math.log(this.dice.fraction())))) continue;
      current = rollout.toTrajectory();
      if (isBetter(current, record)) record = current;
      if (record.end === PLAN && best.end !== PLAN) break;
    }
    if (record !== best && !(yield* this.best.offer(record.actions))) {
      rollout.trustsKeys = false;
      current = best;
    }
    edits.adapt();
    if (current.end === FORBIDDEN_GOAL) current = this.penalize(current);
    this.current = current;
    this.left -= rollout.work - before;
  }

  private penalize(stuck: Trajectory<State, Action>): Trajectory<State, Action> {
    const { rollout } = this;
    rollout.penalties.raise(stuck.actions.at(-1), PENALTY * this.edits.typicalStep);
    rollout.leave(stuck, stuck.length);
    rollout.stop();
    return rollout.toTrajectory();
  }

  private reheat(best: Trajectory<State, Action>): Trajectory<State, Action> {
    this.edits.typicalStep = best.typicalStep();
    this.heat = HEATS[this.coolings % HEATS.length] * this.edits.typicalStep;
    this.length = FIRST_WORK_PER_PLACE * (best.length + 1) * GROWTH ** this.coolings++;
    this.left = this.length;
    return best;
  }
}

/** It ends only if it has nothing to edit: no plan, and no run that comes to an end. */
export function anneal<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
  dice: Dice,
): Generator<undefined, undefined, undefined> {
  return new Annealing(space, run, dice).search();
}
