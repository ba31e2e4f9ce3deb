import { readPositions, timeSolver } from "./games/positions.ts";
import { hasData } from "./inputs.ts";
import { compileBaseline } from "./processes.ts";
import { seconds } from "./report.ts";

const POSITIONS = "data/connect-four/middle-medium.txt";
/** What the baseline takes for them on the machine where RPID was timed. */
const REFERENCE_MS = 6300;

let measured: number | undefined;

function measure(): number {
  if (!hasData(POSITIONS)) return 1;
  const { ms } = timeSolver(
    "the Connect Four baseline",
    [compileBaseline("connect-four")],
    readPositions(POSITIONS),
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
