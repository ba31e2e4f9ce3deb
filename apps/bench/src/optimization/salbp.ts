import { rowsOf } from "@grid/puzzle";
import { BitSet, defineProblem, type Problem } from "@grid/search";
import { sum } from "../report.ts";
import { numbersIn, range } from "./tables.ts";

interface Line {
  readonly left: BitSet;
  /** The time that the open station still has. */
  readonly idle: number;
  /** The tasks left, summed three ways for the bin-packing bounds. */
  readonly work: number;
  readonly halves: number;
  readonly sixths: number;
}

const OPEN_STATION = -1;

/** The halves of a station that a task claims, if tasks under half a cycle are free. */
function halvesOf(time: number, cycle: number): number {
  return 1 + Math.sign(2 * time - cycle);
}

/** The sixths of a station that a task claims, if tasks under a third of a cycle are free. */
function sixthsOf(time: number, cycle: number): number {
  if (3 * time > 2 * cycle) return 6;
  if (3 * time === 2 * cycle) return 4;
  if (3 * time > cycle) return 3;
  return 3 * time === cycle ? 2 : 0;
}

/** The fewest stations of an assembly line. An action is a task, from 0, or -1 to open a station. */
export function salbp(text: string): Problem<Line, number> {
  const section = (name: string): number[] =>
    numbersIn(text.split(`<${name}>`)[1].split("<")[0].replaceAll(",", " "));
  const [cycle] = section("cycle time");
  const times = rowsOf(section("task times"), 2).map(([, time]) => time);
  const precedences = rowsOf(section("precedence relations"), 2);
  const predecessors = times.map((_, task) =>
    BitSet.of(precedences.filter(([, after]) => after - 1 === task).map(([before]) => before - 1)),
  );
  const halves = times.map((time) => halvesOf(time, cycle));
  const sixths = times.map((time) => sixthsOf(time, cycle));

  return defineProblem<Line, number>({
    objective: "minimize",
    initial: {
      left: BitSet.of(range(0, times.length)),
      idle: 0,
      work: sum(times),
      halves: sum(halves),
      sixths: sum(sixths),
    },
    actions({ left, idle }) {
      const tasks = left.toArray();
      const legal: number[] = [];
      for (let index = 0; index < tasks.length; index++) {
        const task = tasks[index];
        if (times[task] <= idle && predecessors[task].isDisjointFrom(left)) legal.push(task);
      }
      if (legal.length === 0) legal.push(OPEN_STATION);
      return legal;
    },
    apply: (line, task) =>
      task === OPEN_STATION
        ? { left: line.left, idle: cycle, work: line.work, halves: line.halves, sixths: line.sixths }
        : {
            left: line.left.without(task),
            idle: line.idle - times[task],
            work: line.work - times[task],
            halves: line.halves - halves[task],
            sixths: line.sixths - sixths[task],
          },
    step: (_, task) => (task === OPEN_STATION ? 1 : 0),
    isGoal: (line) => line.left.size === 0,
    key: (line) => [line.left, line.idle],
    bound: (line) =>
      Math.max(
        0,
        Math.ceil((line.work - line.idle) / cycle),
        Math.ceil(line.halves / 2) - (2 * line.idle >= cycle ? 1 : 0),
        Math.ceil(line.sixths / 6) - (3 * line.idle >= cycle ? 1 : 0),
      ),
    dominance: { group: (line) => line.left, dominates: (a, b) => a.idle >= b.idle },
  });
}
