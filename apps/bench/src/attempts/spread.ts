import { hasData, randomBoard, readColumns, readData } from "../inputs.ts";
import { instances, RESULTS } from "../optimization/instances.ts";
import { nameOf } from "../optimization/runs.ts";
import { inProject } from "../processes.ts";
import type { Subject } from "./subject.ts";

export interface Benchmark {
  readonly name: string;
  readonly subject: Subject;
  /** The published optimum of each case, where there is one. */
  readonly optima?: readonly (number | string)[];
}

const INSTANCES = [
  "n60w100.001.txt",
  "rbg172a.tw",
  "n100_76.alb",
  "n100_1.alb",
  "rbg150a.sop",
  "p43.4.sop",
  "film114.dat",
  "MobStory",
];
const KNAPSACKS = ["knapPI_2_2000_1000_1", "knapPI_3_1000_1000_1", "knapPI_3_2000_1000_1"];

function optimizations(): Benchmark[] {
  if (!hasData(RESULTS)) return [];
  return instances()
    .filter(({ file }) => INSTANCES.includes(file))
    .map((instance) => ({
      name: nameOf(instance),
      subject: { kind: "instance", file: instance.file },
      optima: [instance.optimum],
    }));
}

function boards(): Benchmark[] {
  return [
    { name: "full", input: randomBoard(2, 20, 1, 7) },
    { name: "half-full", input: randomBoard(3, 20, 0.5, 4) },
  ].map(({ name, input }) => ({
    name: `2048/${name}`,
    subject: { kind: "puzzle", module: "@grid/game-2048", input, options: { moves: 15 } },
  }));
}

function knapsacks(): Benchmark[] {
  if (!hasData("data/knapsack/optima.tsv")) return [];
  const { file, optimum } = readColumns("data/knapsack/optima.tsv");
  const module = inProject("docs/examples/knapsack.ts");
  return KNAPSACKS.map((name) => ({
    name: `knapsack/${name}`,
    subject: { kind: "puzzle", module, input: readData(`data/knapsack/${name}`) },
    optima: [optimum[file.indexOf(name)]],
  }));
}

function fifteenPuzzles(): Benchmark[] {
  if (!hasData("data/korf100.tsv")) return [];
  const { tiles, optimal } = readColumns("data/korf100.tsv");
  return [0, 3].map((first) => ({
    name: `korf/${first + 1}-${first + 3}`,
    subject: {
      kind: "puzzle",
      module: "@grid/sliding-tiles",
      // By default the tables depend on the work done so far, which would differ between strategies.
      options: { heuristic: "patterns" },

      input: tiles.slice(first, first + 3).join("\n"),
    },
    optima: optimal.slice(first, first + 3),
  }));
}

function rushHours(): Benchmark[] {
  if (!hasData("data/rush-hour.tsv")) return [];
  const { board, moves } = readColumns("data/rush-hour.tsv");
  const subject: Subject = { kind: "puzzle", module: "@grid/rush-hour", input: board.join("\n") };
  return [{ name: "rush-hour/all", subject, optima: moves }];
}

/** Benchmarks of every kind. Cases that are too quick to time alone are solved one after another. */
export function spread(): Benchmark[] {
  return [...optimizations(), ...boards(), ...knapsacks(), ...fifteenPuzzles(), ...rushHours()];
}
