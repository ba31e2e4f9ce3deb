import type { Ending, Report, Standing } from "./messages.ts";
import { scheduleOf, travelOf } from "./schedule.ts";
import { firstTour, randomTowns, type Town } from "./towns.ts";

/** A map, and what its searches have found between them. */
export class SearchLog {
  readonly size: number;
  readonly seed: number;
  readonly towns: readonly Town[];
  /** The first is of the careless tour. Their times run on from one search to the next. */
  readonly standings: Standing[];
  /** The best so far. */
  tour: readonly number[];
  /** Why the last search ended. There is none before the first, or while one runs. */
  ending: Ending | undefined = undefined;
  private startedAtMs = 0;

  constructor(size: number, seed: number) {
    this.size = size;
    this.seed = seed;
    this.towns = randomTowns(size, seed);
    this.tour = firstTour(this.towns);
    this.standings = [{ elapsedMs: 0, score: travelOf(scheduleOf(this.towns, this.tour)) }];
  }

  get latest(): Standing {
    return this.standings[this.standings.length - 1];
  }

  /** How long the last search has run. */
  get searchedMs(): number {
    return this.latest.elapsedMs - this.startedAtMs;
  }

  begin(): void {
    this.startedAtMs = this.latest.elapsedMs;
    this.ending = undefined;
  }

  /** A new search starts with a low bound, but what an earlier one proved still holds. */
  record({ elapsedMs, tour, score, bound: reported, ending }: Report): void {
    const known = this.latest.bound;
    const bound = reported === undefined ? known : Math.max(Math.ceil(reported), known ?? 0);
    // Of a run of equal standings, the chart needs only the ends.
    const run = this.standings.slice(-2).filter((other) => other.score === score && other.bound === bound);
    if (run.length === 2) this.standings.pop();
    this.standings.push({ elapsedMs: this.startedAtMs + Math.round(elapsedMs), score, bound });
    this.tour = tour;
    this.ending = bound === score ? "proof" : ending;
  }
}
