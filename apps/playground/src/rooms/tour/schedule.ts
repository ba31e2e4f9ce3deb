import { DEPOT, type Town, travelTime } from "./towns.ts";

export interface Stop {
  readonly from: Town;
  readonly town: Town;
  /** After any wait for the town to open. */
  readonly time: number;
}

/** When a tour serves each town, and last of all comes back to the depot. */
export function scheduleOf(towns: readonly Town[], tour: readonly number[]): Stop[] {
  const stops: Stop[] = [];
  for (const index of [...tour, DEPOT]) {
    const { town: from, time } = stops.at(-1) ?? { town: towns[DEPOT], time: 0 };
    const town = towns[index];
    stops.push({ from, town, time: Math.max(time + travelTime(from, town), town.opens) });
  }
  return stops;
}

export function travelOf(stops: readonly Stop[]): number {
  return stops.reduce((sum, { from, town }) => sum + travelTime(from, town), 0);
}
