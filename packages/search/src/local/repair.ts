import type { Space } from "../strategy.ts";
import { type Counter, Rollout } from "./rollout.ts";
import { isBetter } from "./trajectory.ts";
import { LONGEST_IMPROVISATION, READINGS, Wishes } from "./wishes.ts";

/** A start is played before the search, whatever its limits. */
const UNCOUNTED: Counter = { countExpanded() {}, countGenerated() {} };

/** The legal moves that a list of wishes leads to, under the best of its readings. They may be no plan. */
export function repaired<State, Action>(space: Space<State, Action>, given: readonly unknown[]): Action[] {
  const ways = READINGS.flatMap((reading) => [true, false].map((isLiteral) => ({ reading, isLiteral })));
  const runs = ways.flatMap(({ reading, isLiteral }) => {
    const rollout = new Rollout(space, UNCOUNTED);
    const wishes = new Wishes(rollout);
    rollout.leave();
    rollout.isLiteral = isLiteral;
    wishes.reading = reading;
    wishes.begin([...given], 0);
    while (wishes.advance()) if (rollout.depth > given.length + LONGEST_IMPROVISATION) return [];
    rollout.stop();
    return [rollout.toTrajectory()];
  });
  return runs.length === 0 ? [] : runs.reduce((best, run) => (isBetter(run, best) ? run : best)).actions;
}
