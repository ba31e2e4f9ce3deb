// Problems too large to prove, as a user first writes them, each with the annealer that they would write instead.
import { seededRandom } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { anneal } from "../optimization/annealer.ts";
import { randomDistances } from "../optimization/random-tour.ts";
import { cheapestWays, range } from "../optimization/tables.ts";
import { sum } from "../report.ts";
import { annealList, moveOne } from "./annealer.ts";

export interface Model<State = unknown> {
  readonly problem: Problem<State, number>;
  /** The annealer's score in that time. */
  annealed(ms: number): number;
}

const [PEOPLE, DAYS, LONGEST_RUN, MOST_SHIFTS] = [12, 28, 5, 19];
/** The shift of each slot of a day. Nobody works an earlier shift than on the day before. */
const SHIFTS = [1, 1, 1, 2, 2, 2, 3, 3];

interface Worker {
  readonly day: number;
  readonly shift: number;
  readonly run: number;
  readonly shifts: number;
}

export function rota(seed: number): Model<{ slot: number; staff: readonly Worker[] }> {
  const [random, people] = [seededRandom(seed), range(0, PEOPLE)];
  const table = <Cell>(cell: () => Cell): Cell[][] => people.map(() => range(0, DAYS).map(cell));
  const dislikes = table(() => range(0, 4).map(() => random.integer(0, 9)));
  const leave = table(() => random.fraction() < 0.07);
  const dayOf = (slot: number): number => Math.floor(slot / SHIFTS.length);
  const shiftOf = (slot: number): number => SHIFTS[slot % SHIFTS.length];
  const dislike = (who: number, slot: number): number => dislikes[who][dayOf(slot)][shiftOf(slot)];
  function mayWork({ day, shift, run, shifts }: Worker, who: number, slot: number): boolean {
    if (day === dayOf(slot) || shifts === MOST_SHIFTS || leave[who][dayOf(slot)]) return false;
    return day < dayOf(slot) - 1 || (run < LONGEST_RUN && shift <= shiftOf(slot));
  }
  /** A list has each person's shift on each day, or 0. */
  function judge(list: readonly number[]): { cost: number; faults: number } {
    let cost = 0;
    let faults = 0;
    for (let who = 0; who < PEOPLE; who++) {
      for (let day = 0, run = 0, shifts = 0; day < DAYS; day++) {
        const shift = list[day * PEOPLE + who];
        run = shift === 0 ? 0 : run + 1;
        if (shift === 0) continue;
        cost += dislikes[who][day][shift];
        faults += Number(leave[who][day]) + Number(run > LONGEST_RUN) + Number(++shifts > MOST_SHIFTS);
        faults += Number(day > 0 && list[(day - 1) * PEOPLE + who] > shift);
      }
    }
    return { cost, faults };
  }
  return {
    problem: {
      objective: "minimize",
      initial: { slot: 0, staff: people.map(() => ({ day: -2, shift: 0, run: 0, shifts: 0 })) },
      actions: ({ slot, staff }) =>
        people
          .filter((who) => mayWork(staff[who], who, slot))
          .sort((a, b) => dislike(a, slot) - dislike(b, slot)),
      apply({ slot, staff }, who) {
        const [{ day, run, shifts }, today] = [staff[who], dayOf(slot)];
        const worker = {
          day: today,
          shift: shiftOf(slot),
          run: day === today - 1 ? run + 1 : 1,
          shifts: shifts + 1,
        };
        return { slot: slot + 1, staff: staff.with(who, worker) };
      },
      step: ({ slot }, who) => dislike(who, slot),
      isGoal: ({ slot }) => dayOf(slot) === DAYS,
      key: (state) => state,
      bound: () => 0,
    },
    annealed: (ms) =>
      annealList(
        {
          first: range(0, DAYS * PEOPLE).map((at) => SHIFTS[at % PEOPLE] ?? 0),
          hottest: 10,
          coldest: 0.5,
          pricePerFault: 30,
          judge,
          edit(list, dice) {
            const [one, other, from] = [dice.pick(people), dice.pick(people), dice.integer(0, DAYS - 1)];
            for (let day = Math.min(DAYS - 1, from + dice.integer(0, 3)); day >= from; day--) {
              const [a, b] = [day * PEOPLE + one, day * PEOPLE + other];
              [list[a], list[b]] = [list[b], list[a]];
            }
          },
        },
        ms,
      ),
  };
}

interface Shop {
  /** For each job, its next task and when it is free; and when each machine is. */
  readonly next: readonly number[];
  readonly jobs: readonly number[];
  readonly machines: readonly number[];
}

/** Ten jobs on ten machines. With `fewerMoves`, a move is one of Giffler and Thompson's conflict set. */
export function jobShop(seed: number, fewerMoves: boolean): Model<Shop> {
  const [random, all] = [seededRandom(seed), range(0, 10)];
  const routes = all.map(() => {
    const ranks = all.map(() => random.fraction());
    return all.toSorted((a, b) => ranks[a] - ranks[b]);
  });
  const times = all.map(() => all.map(() => random.integer(1, 99)));
  const idle = all.map(() => 0);
  const machineOf = ({ next }: Shop, job: number): number => routes[job][next[job]];
  const endOf = (shop: Shop, job: number): number =>
    Math.max(shop.jobs[job], shop.machines[machineOf(shop, job)]) + times[job][shop.next[job]];
  const spanOf = ({ jobs }: Shop): number => Math.max(...jobs);
  function judge(order: readonly number[]): { cost: number; faults: number } {
    const shop = { next: idle.slice(), jobs: idle.slice(), machines: idle.slice() };
    for (const job of order) {
      shop.jobs[job] = endOf(shop, job);
      shop.machines[machineOf(shop, job)] = shop.jobs[job];
      shop.next[job]++;
    }
    return { cost: spanOf(shop), faults: 0 };
  }
  return {
    problem: {
      objective: "minimize",
      initial: { next: idle, jobs: idle, machines: idle },
      actions(shop) {
        const waiting = all.filter((job) => shop.next[job] < all.length);
        if (!fewerMoves) return waiting;
        const ends = waiting.map((job) => endOf(shop, job));
        const soonest = Math.min(...ends);
        const machine = machineOf(shop, waiting[ends.indexOf(soonest)]);
        return waiting.filter((job) => machineOf(shop, job) === machine && shop.jobs[job] < soonest);
      },
      apply: (shop, job) => ({
        next: shop.next.with(job, shop.next[job] + 1),
        jobs: shop.jobs.with(job, endOf(shop, job)),
        machines: shop.machines.with(machineOf(shop, job), endOf(shop, job)),
      }),
      step: (shop, _, after) => spanOf(after) - spanOf(shop),
      isGoal: ({ next }) => next.every((task) => task === all.length),
      key: (shop) => shop,
      bound(shop) {
        const [jobs, machines] = [shop.jobs.slice(), shop.machines.slice()];
        for (const job of all) {
          for (let task = shop.next[job]; task < all.length; task++) {
            jobs[job] += times[job][task];
            machines[routes[job][task]] += times[job][task];
          }
        }
        return Math.max(...jobs, ...machines) - spanOf(shop);
      },
    },
    annealed: (ms) =>
      annealList(
        { first: all.flatMap(() => all), hottest: 30, coldest: 2, pricePerFault: 0, edit: moveOne, judge },
        ms,
      ),
  };
}

/** A tour of 40 towns must end within 4% of the annealer's, and only its last state can tell. */
export function tourInTime(seed: number): Model<{ left: readonly number[]; town: number; time: number }> {
  const roads = randomDistances(seed, 40);
  const { into } = cheapestWays(roads);
  const closing = 1.04 * anneal(roads, 300).score;
  return {
    problem: {
      objective: "minimize",
      initial: { left: range(1, roads.length), town: 0, time: 0 },
      actions: ({ left }) => left,
      apply: ({ left, town, time }, to) => ({
        left: left.toSpliced(left.indexOf(to), 1),
        town: to,
        time: time + roads[town][to],
      }),
      step: ({ town }, to) => roads[town][to],
      value: ({ town, time }) => (time + roads[town][0] > closing ? Infinity : roads[town][0]),
      isGoal: ({ left }) => left.length === 0,
      key: (state) => state,
      bound: ({ left }) => into[0] + sum(left.map((town) => into[town])),
    },
    annealed: (ms) => anneal(roads, ms).score,
  };
}

/** Each family, with the most that Grid's score may be over the annealer's. */
export const FAMILIES: Readonly<Record<string, { atMost: number; make(seed: number): Model }>> = {
  rota: { atMost: 1.15, make: rota },
  "job-shop": { atMost: 1.05, make: (seed) => jobShop(seed, false) },
  "job-shop-with-fewer-moves": { atMost: 1.05, make: (seed) => jobShop(seed, true) },
  "tour-in-time": { atMost: 1.05, make: tourInTime },
};
