import { rowsOf } from "@grid/puzzle";
import { BitSet, defineProblem, type Problem } from "@grid/search";
import { numbersIn, range } from "./tables.ts";

interface Schedule {
  readonly left: BitSet;
  /** When the machine is free, which follows from `left`. */
  readonly time: number;
}

/** The order of jobs on one machine with the least total weighted tardiness. An action is the next job. */
export function tardiness(text: string): Problem<Schedule, number> {
  const [count, ...numbers] = numbersIn(text);
  const jobs = rowsOf(numbers, 3);
  const times = jobs.map(([time]) => time);
  const latestStarts = jobs.map(([time, due]) => due - time);
  const weights = jobs.map(([, , weight]) => weight);
  const penalty = (job: number, start: number): number =>
    weights[job] * Math.max(0, start - latestStarts[job]);

  return defineProblem<Schedule, number>({
    objective: "minimize",
    initial: { left: BitSet.of(range(0, count)), time: 0 },
    actions: ({ left }) => left.toArray(),
    apply: ({ left, time }, job) => ({ left: left.without(job), time: time + times[job] }),
    step: ({ time }, job) => penalty(job, time),
    isGoal: ({ left }) => left.size === 0,
    key: ({ left }) => left,
    bound({ left, time }) {
      let total = 0;
      for (const job of left) total += penalty(job, time);
      return total;
    },
  });
}
