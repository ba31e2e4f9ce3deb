import { hasData, readData } from "./inputs.ts";
import { compileBaseline, time } from "./processes.ts";
import { demandEqual, seconds } from "./report.ts";

const POSITIONS = "data/connect-four/middle-medium.txt";
/** What the baseline takes for them on the machine where RPID was timed. */
const REFERENCE_MS = 6300;

let measured: number | undefined;

function measure(): number {
  if (!hasData(POSITIONS)) return 1;
  const linesOf = (text: string): string[][] =>
    text
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(" "));
  const positions = linesOf(readData(POSITIONS));
  const { ms, stdout } = time(
    [compileBaseline("connect-four")],
    positions.map(([moves]) => moves).join("\n"),
  );
  demandEqual(
    "the Connect Four baseline",
    linesOf(stdout).map(([score]) => score),
    positions.map(([, score]) => score),
  );
  console.log(
    `The baseline takes ${seconds(ms)} here, and ${seconds(REFERENCE_MS)} on the reference machine.\n`,
  );
  return ms / REFERENCE_MS;
}

/** How many times as long this machine takes as the reference machine. `GRID_BENCH_SCALE` states it instead. */
export function machineScale(): number {
  const stated = process.env.GRID_BENCH_SCALE;
  if (stated && !(Number(stated) > 0))
    throw new Error(`GRID_BENCH_SCALE: expected a number above 0, found ${stated}`);
  measured ??= stated ? Number(stated) : measure();
  return measured;
}
