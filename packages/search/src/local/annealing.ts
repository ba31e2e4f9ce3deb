import type { Run, Space } from "../strategy.ts";
import type { Dice } from "../toolkit.ts";
import { BestRoute } from "./best-route.ts";
import { Detour } from "./detour.ts";
import { Edits } from "./edits.ts";
import type { Route } from "./route.ts";

/** The temperature at which each cooling starts, in typical steps. The first only descends. */
const HEATS: readonly number[] = [0, 0.1, 0.4];
const FIRST_WORK_PER_PLACE = 500;
const GROWTH = 1.5;

/** Simulated annealing over edits of the best plan. It cannot know its deadline, so it cools again and again, more slowly. */
class Annealing<State, Action> {
  private readonly run: Run<State, Action>;
  private readonly detour: Detour<State, Action>;
  private readonly best: BestRoute<State, Action>;
  private readonly dice: Dice;
  private readonly edits: Edits<State, Action>;
  private current: Route<State, Action>;
  private coolings = 0;
  private heat = 0;
  /** The work of this cooling, and how much of it is left. */
  private length = 0;
  private left = 0;

  constructor(
    run: Run<State, Action>,
    detour: Detour<State, Action>,
    best: BestRoute<State, Action>,
    dice: Dice,
    first: Route<State, Action>,
  ) {
    this.run = run;
    this.detour = detour;
    this.best = best;
    this.dice = dice;
    this.current = first;
    this.edits = new Edits(run, detour, dice, first);
  }

  /** Goes on for about this much work, and returns the work done. */
  *improve(best: Route<State, Action>, budget: number): Generator<undefined, number, undefined> {
    const { detour, run } = this;
    const before = detour.work;
    if (this.left <= 0) this.reheat(best);
    else if (this.heat === 0 && best.cost < this.current.cost) this.current = best;
    const temperature = this.heat * (this.left / this.length) ** 2;
    let record: Route<State, Action> | undefined;
    while (++detour.work - before < budget) {
      if (run.due()) yield;
      if (!(yield* this.edits.attempt(this.current, -temperature * Math.log(this.dice.fraction())))) continue;
      this.current = detour.toRoute();
      if (this.current.cost < (record?.cost ?? run.cutoff)) record = this.current;
    }
    if (record !== undefined && !(yield* this.best.offer(record.actions))) {
      detour.trustsKeys = false;
      this.current = best;
    }
    this.left -= detour.work - before;
    return detour.work - before;
  }

  private reheat(best: Route<State, Action>): void {
    this.current = best;
    this.heat = HEATS[this.coolings % HEATS.length] * best.typicalStep();
    this.length = FIRST_WORK_PER_PLACE * (best.length + 1) * GROWTH ** this.coolings++;
    this.left = this.length;
  }
}

export function* anneal<State, Action>(
  space: Space<State, Action>,
  run: Run<State, Action>,
  dice: Dice,
): Generator<undefined, undefined, undefined> {
  const detour = new Detour(space, run);
  const best = new BestRoute(space, run, detour, run.memory);
  yield* best.follow();
  if (best.route === undefined) return undefined;
  const annealing = new Annealing(run, detour, best, dice, best.route);
  for (;;) {
    run.countExpanded();
    yield* annealing.improve(best.route, 1024 + 16 * best.route.length);
    yield* best.follow();
  }
}
