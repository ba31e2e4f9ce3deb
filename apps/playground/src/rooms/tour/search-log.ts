import type { Report } from "./messages.ts";
import { scheduleOf, travelOf } from "./schedule.ts";
import { firstTour, randomTowns, type Town } from "./towns.ts";

/** A map, and what a search of it has reported. */
export class SearchLog {
  readonly size: number;
  readonly seed: number;
  readonly towns: readonly Town[];
  /** The first is of the tour that the search starts from. */
  readonly reports: Report[];

  constructor(size: number, seed: number) {
    this.size = size;
    this.seed = seed;
    this.towns = randomTowns(size, seed);
    const tour = firstTour(this.towns);
    this.reports = [{ elapsedMs: 0, tour, score: travelOf(scheduleOf(this.towns, tour)) }];
  }

  get latest(): Report {
    return this.reports[this.reports.length - 1];
  }
}
