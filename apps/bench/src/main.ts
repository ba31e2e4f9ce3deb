import { cpus } from "node:os";
import { autoAgainstRivals } from "./suites/auto.ts";
import { chess } from "./suites/chess.ts";
import { cluster } from "./suites/cluster.ts";
import { cold } from "./suites/cold.ts";
import { connectFour } from "./suites/connect-four.ts";
import { deadline } from "./suites/deadline.ts";
import { deep2048, shallow2048 } from "./suites/game-2048.ts";
import { games } from "./suites/games.ts";
import { growth } from "./suites/growth.ts";
import { korf, korfManhattan, korfOnThreads } from "./suites/korf.ts";
import { library } from "./suites/library.ts";
import { limits, startUp } from "./suites/limits.ts";
import { natural } from "./suites/natural.ts";
import { optimization } from "./suites/optimization.ts";
import { othello } from "./suites/othello.ts";
import { patterns } from "./suites/patterns.ts";
import { plugIns } from "./suites/plug-ins.ts";
import { published } from "./suites/published.ts";
import { threads } from "./suites/threads.ts";
import { tours } from "./suites/tours.ts";

const SUITES: Readonly<Record<string, () => void | Promise<void>>> = {
  start: startUp,
  "2048-shallow": shallow2048,
  "2048-deep": deep2048,
  "plug-ins": plugIns,
  limits,
  published,
  korf,
  "korf-manhattan": korfManhattan,
  "korf-threads": korfOnThreads,
  library,
  natural,
  cold,
  deadline,
  patterns,
  optimization,
  tours,
  "connect-four": connectFour,
  games,
  othello,
  chess,
  auto: autoAgainstRivals,
  threads,
  cluster,
  growth,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) {
  console.error(`expected any of ${Object.keys(SUITES).join(", ")}; found ${unknown}`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) {
  console.log(`\n## ${name}\n`);
  await SUITES[name]();
}
