// Many contest solutions read standard input only on the judge, and a file of their author's anywhere else.
import type { Trial } from "./judge.ts";

const MISSING_FILE = /ENOENT|FileNotFound|NoSuchFile|No such file/i;
const INPUT_FILE = /dev[\\/]+stdin|input|\.txt\b|\.in\b/i;
/** With fewer different right answers, a program may well give one answer by mistake. */
const TELLING_ANSWERS = 3;
const ADVICE =
  "Each case comes on standard input: read that, whatever process.platform or ONLINE_JUDGE is. " +
  "In JavaScript, readFileSync(0) works on every system";

/** The little that hints need of a trial, so that many can be kept. */
export type Clue = Pick<Trial, "mishap" | "errors" | "got" | "expected">;

export function clueOf({ mishap, errors, got, expected }: Trial): Clue {
  return { mishap, errors: mishap ? errors : "", got, expected };
}

/** Says so if a program seems to have failed because it looks for its input elsewhere. */
export function hintAtInput(trials: readonly Clue[]): string | undefined {
  const lacksFile = (line: string): boolean => MISSING_FILE.test(line) && INPUT_FILE.test(line);
  if (trials.some(({ mishap, errors }) => mishap === "crash" && errors.split("\n").some(lacksFile)))
    return `the program seems to open an input file that is not there. ${ADVICE}`;
  const answered = trials.filter(({ mishap }) => mishap === undefined);
  const count = (field: "got" | "expected"): number => new Set(answered.map((trial) => trial[field])).size;
  if (count("got") === 1 && count("expected") >= TELLING_ANSWERS)
    return `the program gave the same answer to every case, so it may be reading a file. ${ADVICE}`;
  return undefined;
}
