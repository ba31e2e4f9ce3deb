import { type Random, seededRandom } from "@grid/puzzle";

export interface Place {
  readonly x: number;
  readonly y: number;
}

/** A van that comes before the town opens must wait. */
export interface Town extends Place {
  readonly opens: number;
  readonly closes: number;
}

/** The town where every tour starts and ends. */
export const DEPOT = 0;
export const MAP = { width: 300, height: 200 };
/** How many places are drawn for each town, of which the loneliest is kept. */
const CANDIDATES = 6;
/** The most that a window reaches to either side of the time at which the first tour comes. */
const SLACK = 600;
/** The first tour goes on to any of this many nearest towns, which leaves much to improve. */
const CHOICES = 4;

/** In minutes. Rounding up keeps the triangle inequality: no detour is quicker than the direct way. */
export function travelTime(from: Place, to: Place): number {
  return Math.ceil(Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2));
}

/** Mitchell's best-candidate sampling, so that towns do not hide each other on the map. */
function scatter(random: Random, count: number): Place[] {
  const places: Place[] = [];
  const draw = (): Place => ({ x: random.integer(0, MAP.width), y: random.integer(0, MAP.height) });
  const room = (place: Place): number => Math.min(...places.map((other) => travelTime(place, other)));
  while (places.length < count) {
    const candidates = Array.from({ length: CANDIDATES }, draw);
    places.push(candidates.reduce((best, place) => (room(place) > room(best) ? place : best)));
  }
  return places;
}

/** Towns in the order of a careless tour. The windows lie around its times, so there is always a plan. */
export function randomTowns(count: number, seed: number): Town[] {
  const random = seededRandom(seed);
  const [depot, ...left] = scatter(random, count);
  const towns: Town[] = [];
  let [here, time] = [depot, 0];
  while (left.length > 0) {
    left.sort((a, b) => travelTime(here, a) - travelTime(here, b));
    const [next] = left.splice(random.integer(0, Math.min(left.length, CHOICES) - 1), 1);
    [here, time] = [next, time + travelTime(here, next)];
    const [opens, closes] = [time - random.integer(0, SLACK), time + random.integer(0, SLACK)];
    towns.push({ ...here, opens: Math.max(0, opens), closes });
  }
  return [{ ...depot, opens: 0, closes: time + travelTime(here, depot) + SLACK }, ...towns];
}

/** That careless tour. Like every tour, it leaves out the depot. */
export function firstTour(towns: readonly Town[]): number[] {
  return [...towns.keys()].slice(1);
}
