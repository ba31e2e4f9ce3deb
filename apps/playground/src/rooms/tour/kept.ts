import { listOf, oneOf, wholeNumber } from "../frame/checks.ts";
import { type Fields, Store } from "../frame/store.ts";
import { type MapName, SIZES } from "./link.ts";
import type { Ending, Standing } from "./messages.ts";
import { scheduleOf, travelOf } from "./schedule.ts";
import { SearchLog } from "./search-log.ts";

const FORMAT = 1;
const FIRST_MAP: MapName = { size: 60, seed: 1 };
const ENDINGS: readonly Ending[] = ["proof", "signal", "time", "memory"];

const lastMap = new Store("tour", FORMAT);
/** Each map has its own, so that opening another loses nothing. */
const storeOf = ({ size, seed }: MapName): Store => new Store(`tour-${size}-${seed}`, FORMAT);

function readName({ size, seed }: Fields): MapName {
  return { size: oneOf(Object.values(SIZES), size), seed: wholeNumber(seed) };
}

function readStanding(found: unknown): Standing {
  const { elapsedMs, score, bound } = found as Fields;
  return {
    elapsedMs: wholeNumber(elapsedMs),
    score: wholeNumber(score),
    bound: bound === undefined ? undefined : wholeNumber(bound),
  };
}

function readLog({ size, seed }: MapName, fields: Fields): SearchLog {
  const log = new SearchLog(size, seed);
  const tour = listOf(fields.tour, wholeNumber);
  const isWhole = tour.length === log.tour.length && log.tour.every((town) => tour.includes(town));
  log.tour = tour;
  log.standings.push(...listOf(fields.standings, readStanding));
  log.ending = oneOf(ENDINGS, fields.ending);
  const stops = scheduleOf(log.towns, tour);
  const isInTime = stops.every(({ town, time }) => time <= town.closes);
  const { score, bound = 0 } = log.latest;
  if (!isWhole || !isInTime || score !== travelOf(stops) || bound > score)
    throw new RangeError("expected a tour of this map, with its score");
  return log;
}

function load(name: MapName): SearchLog {
  return storeOf(name).load((fields) => readLog(name, fields)) ?? new SearchLog(name.size, name.seed);
}

/** It outlasts a visit to the room even where nothing can be stored. */
let current = load(lastMap.load(readName) ?? FIRST_MAP);

/** What has been found on a map. Default: the one that was last kept. */
export function logOf(name: MapName = current): SearchLog {
  return name.size === current.size && name.seed === current.seed ? current : load(name);
}

export function keep(log: SearchLog): void {
  current = log;
  // A reload stops a search that is running.
  const { size, seed, tour, standings, ending = "signal" } = log;
  lastMap.save({ size, seed });
  if (standings.length > 1) storeOf(log).save({ tour, standings: standings.slice(1), ending });
}
