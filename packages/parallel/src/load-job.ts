import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { configured, type Host, type Puzzle, problemOf, strategiesOf, type TableSharing } from "@grid/puzzle";
import { MisfitError, type Problem, type Strategy } from "@grid/search";
import { moduleResolve } from "import-meta-resolve";
import type { Job, Loader, StrategyChoice } from "./job.ts";

/** Finds a package as an `import` in the working folder would, or else as a `require`. */
function locatePackage(name: string): URL {
  const parent = pathToFileURL(join(process.cwd(), "index.js"));
  try {
    return moduleResolve(name, parent, new Set(["node", "import"]));
  } catch {
    return pathToFileURL(createRequire(parent).resolve(name));
  }
}

function locate(name: string): string {
  if (name.startsWith("file:")) return name;
  const isPath = /^\.{0,2}[\\/]|^[a-z]:[\\/]/i.test(name);
  return (isPath ? pathToFileURL(resolve(name)) : locatePackage(name)).href;
}

const importer: Loader = {
  locate,
  async loadPuzzle(name) {
    const { default: puzzle } = (await import(locate(name))) as { default?: Puzzle };
    if (typeof puzzle?.parse !== "function")
      throw new TypeError(`${name} must have a puzzle as its default export`);
    return puzzle;
  },
};

/** `url` names a module that exports a `Loader`'s members. */
export async function loaderAt(url: string | undefined): Promise<Loader> {
  return url === undefined ? importer : ((await import(url)) as Loader);
}

export interface LoadedJob {
  readonly puzzle: Puzzle;
  readonly problem: Problem<unknown, unknown>;
}

/** A loader's host may be an instance, whose members a spread would miss. */
function hostInPool(host: Host | undefined, sharing: TableSharing, { casesToCome }: Job): Host {
  return { ...host, cache: host?.cache, note: host?.note?.bind(host), sharing, casesToCome };
}

export async function loadJob(
  loaderUrl: string | undefined,
  job: Job,
  sharing?: TableSharing,
): Promise<LoadedJob> {
  const loader = await loaderAt(loaderUrl);
  const puzzle = await loader.loadPuzzle(String(job.puzzle));
  const host = sharing ? hostInPool(loader.host, sharing, job) : loader.host;
  return { puzzle, problem: problemOf(puzzle, { text: job.input, line: 1 }, job.options, host) };
}

export function strategyOf(puzzle: Puzzle, choice: StrategyChoice): Strategy {
  const name = choice.strategy ?? puzzle.defaultStrategy ?? "auto";
  const strategies = strategiesOf(puzzle, choice);
  const strategy = strategies.find((candidate) => candidate.name === name);
  if (strategy) return configured(strategy, choice.strategyOptions);
  throw new MisfitError(
    `there is no strategy called "${name}". The choices are ${strategies.map((s) => s.name).join(", ")}`,
  );
}
