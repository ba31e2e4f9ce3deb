import { WHOLE } from "../division.ts";
import { missingForCounting, missingForHeuristic } from "../needs.ts";
import { driverOf } from "../run/driver.ts";
import type { Strategy } from "../strategy.ts";
import { Contour } from "./contour.ts";
import { Schedule } from "./round-limits.ts";

/** A strategy that searches in rounds. Threads can split each round. */
export interface DeepeningStrategy extends Strategy {
  readonly usesBound: boolean;
}

function deepening(name: string, missing: Strategy["missing"], usesBound: boolean): DeepeningStrategy {
  return {
    name,
    missing,
    usesBound,
    *search(space, publicRun) {
      const run = driverOf(publicRun);
      const round = new Contour(space, run, usesBound);
      const schedule = new Schedule(round.firstLimit(), space.has.key, space.costIsLength);
      for (run.prove(schedule.floor); run.floor < run.cutoff; run.prove(schedule.floor)) {
        const before = { expanded: run.expanded, cycles: round.cycles.count };
        const isOverBudget = (): boolean => run.expanded - before.expanded > schedule.budget;
        round.limit = schedule.limit;
        round.checksCycles = schedule.checksCycles;
        round.begin(WHOLE);
        while (!round.advance() && !isOverBudget()) yield;
        if (isOverBudget()) schedule.giveUp();
        else {
          const expanded = run.expanded - before.expanded;
          schedule.complete({
            nextLimit: round.nextLimit,
            expanded,
            cycles: round.cycles.count - before.cycles,
          });
        }
        if (run.floor < run.cutoff && schedule.floor < run.cutoff && run.due()) yield;
      }
      return true;
    },
  };
}

/**
 * IDA*: depth-first rounds under a rising limit on the score plus `bound`, in memory for one path only.
 * It needs `isGoal`, minimizing, and `bound` unless moves count 1.
 */
export function idaStar(): Strategy {
  return deepening("ida-star", missingForHeuristic, true);
}

/**
 * Depth-first rounds under a rising limit on the number of moves. It needs `isGoal`, minimizing, and
 * neither `step` nor `value`.
 */
export function iterativeDeepening(): Strategy {
  return deepening("iterative-deepening", missingForCounting, false);
}
