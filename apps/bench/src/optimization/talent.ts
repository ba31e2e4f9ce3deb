import { rowsOf } from "@grid/puzzle";
import { BitSet, defineProblem, type Problem } from "@grid/search";
import { sum } from "../report.ts";
import { numbersIn, range, setWhere } from "./tables.ts";

/** A set of actors, in which actor n is bit n. */
type Cast = number;
const MOST_ACTORS = 30;

interface Scene {
  readonly cast: Cast;
  readonly days: number;
}

/** All of it follows from `left`. */
interface Schedule {
  readonly left: BitSet;
  readonly come: Cast;
  /** Those who have come, and are in a scene that is left. */
  readonly waiting: Cast;
  /** The pay of the scenes left to their own casts. */
  readonly ownPay: number;
}

function firstActor(cast: Cast): number {
  return 31 - Math.clz32(cast & -cast);
}

function dailyPay(cast: Cast, pays: readonly number[]): number {
  let total = 0;
  for (let rest = cast; rest !== 0; rest &= rest - 1) total += pays[firstActor(rest)];
  return total;
}

function readFilm(text: string): { scenes: Scene[]; pays: number[] } {
  const [, count, actors, ...numbers] = numbersIn(text);
  if (actors > MOST_ACTORS) throw new RangeError(`expected at most ${MOST_ACTORS} actors, found ${actors}`);
  const rows = rowsOf(numbers.slice(0, actors * (count + 1)), count + 1);
  const scenes = numbers.slice(actors * (count + 1)).map((days, scene) => ({
    cast: sum(rows.map((row, actor) => row[scene] << actor)),
    days,
  }));
  return { scenes, pays: rows.map((row) => row[count]) };
}

/** Merges scenes of equal casts and drops actors of one scene, until neither is possible. */
function simplify(scenes: readonly Scene[]): readonly Scene[] {
  let seen: Cast = 0;
  let seenAgain: Cast = 0;
  for (const { cast } of scenes) {
    seenAgain |= seen & cast;
    seen |= cast;
  }
  const merged = new Map<Cast, number>();
  for (const { cast, days } of scenes)
    merged.set(cast & seenAgain, (merged.get(cast & seenAgain) ?? 0) + days);
  const simpler = Array.from(merged, ([cast, days]) => ({ cast, days }));
  return simpler.length < scenes.length ? simplify(simpler) : simpler;
}

/** The order of a film's scenes that pays its actors least. An action is a scene of the simplified film. */
export function talent(text: string): Problem<Schedule, number> {
  const { scenes: given, pays } = readFilm(text);
  const ownPayOf = ({ cast, days }: Scene): number => days * dailyPay(cast, pays);
  const scenes = simplify(given);
  const casts = scenes.map(({ cast }) => cast);
  const ownPays = scenes.map(ownPayOf);
  const settledPay = sum(given.map(ownPayOf)) - sum(ownPays);
  const scenesOf = pays.map((_, actor) =>
    setWhere(casts.length, (scene) => ((casts[scene] >> actor) & 1) === 1),
  );
  const largerScenes = casts.map((cast) =>
    range(0, casts.length).filter((other) => casts[other] !== cast && (cast & ~casts[other]) === 0),
  );

  function isPutOff(scene: number, { left, come }: Schedule): boolean {
    const larger = largerScenes[scene];
    const absent = ~(come | casts[scene]);
    for (let index = 0; index < larger.length; index++)
      if ((casts[larger[index]] & absent) === 0 && left.has(larger[index])) return true;
    return false;
  }

  return defineProblem<Schedule, number>({
    objective: "minimize",
    initial: { left: BitSet.of(range(0, casts.length)), come: 0, waiting: 0, ownPay: sum(ownPays) },
    actions(schedule) {
      const left = schedule.left.toArray();
      const legal: number[] = [];
      for (let index = 0; index < left.length; index++) {
        const scene = left[index];
        if (casts[scene] === schedule.waiting) return [scene];
        if (!isPutOff(scene, schedule)) legal.push(scene);
      }
      return legal;
    },
    apply(schedule, scene) {
      const left = schedule.left.without(scene);
      let waiting = schedule.waiting | casts[scene];
      for (let rest = casts[scene]; rest !== 0; rest &= rest - 1)
        if (scenesOf[firstActor(rest)].isDisjointFrom(left)) waiting ^= rest & -rest;
      return { left, come: schedule.come | casts[scene], waiting, ownPay: schedule.ownPay - ownPays[scene] };
    },
    step: ({ waiting }, scene) =>
      ownPays[scene] + scenes[scene].days * dailyPay(waiting & ~casts[scene], pays),
    value: () => settledPay,
    isGoal: (schedule) => schedule.left.size === 0,
    key: (schedule) => schedule.left,
    bound: (schedule) => schedule.ownPay + settledPay,
  });
}
