import { medians, type Timed, time } from "../processes.ts";
import { demandEqual, seconds, target } from "../report.ts";

const ROUNDS = 3;

/** Two processes at once. */
function inPair(command: readonly string[]): Timed {
  return time(["sh", "-c", '"$@" >/dev/null & "$@"; wait', "sh", ...command]);
}

/**
 * Times a command on two threads against one, as a share of what the machine gives two independent processes.
 * Its output must not depend on the threads, unless `answerOf` picks the part that does not.
 */
export function speedUp(
  work: string,
  commandOn: (threads: number) => readonly string[],
  atLeast: number,
  answerOf: (stdout: string) => unknown = (stdout) => stdout,
): void {
  const answers = new Set<unknown>();
  const checked = (run: () => Timed) => (): Timed => {
    const timed = run();
    answers.add(answerOf(timed.stdout));
    return timed;
  };
  const runs = [() => time(commandOn(1)), () => time(commandOn(2)), () => inPair(commandOn(1))];
  const [one, two, pair] = medians(ROUNDS, runs.map(checked));
  demandEqual(work, [answers.size], [1]);
  const [gain, limit] = [one / two, (2 * one) / pair];
  const detail = `${seconds(two)} against ${seconds(one)}: ${gain.toFixed(2)}, where the limit is ${limit.toFixed(2)}`;
  target(`${work}, 2 threads, share of the limit`, gain / limit, { atLeast }, detail);
}
