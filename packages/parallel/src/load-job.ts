import { isMainThread } from "node:worker_threads";
import { configured, type Host, type Puzzle, problemOf, strategiesOf, type TableSharing } from "@grid/puzzle";
import { MisfitError, type Problem, type Strategy } from "@grid/search";
import { describe } from "@grid/search/toolkit";
import { demandName, isModuleJob } from "./check-job.ts";
import { importModule, locate } from "./import-module.ts";
import type { Job, Loader, ModuleJob, StrategyChoice } from "./job.ts";

const importer: Loader = {
  locate,
  async loadPuzzle(name) {
    const { default: puzzle } = (await importModule(name)) as { default?: Puzzle };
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
  readonly puzzle: Omit<Puzzle, "parse">;
  readonly problem: Problem<unknown, unknown>;
}

/** A loader's host may be an instance, whose members a spread would miss. */
function hostInPool(host: Host | undefined, sharing: TableSharing, { casesToCome }: Job): Host {
  return { ...host, cache: host?.cache, note: host?.note?.bind(host), sharing, casesToCome };
}

/** The caller's thread has imported it already, so a failure on another is the runtime's. */
function explainFailure(name: string, cause: unknown): never {
  const reason = cause instanceof Error ? cause.message : String(cause);
  const isTypeScript = /\.[cm]?tsx?$/.test(name);
  if (isMainThread && !(isTypeScript && /file extension/.test(reason))) throw cause;
  const advice = "Compile it to JavaScript, or run under tsx or a Node that strips types";
  throw new Error(`${isMainThread ? "Node" : "a thread"} cannot import ${name}: ${reason}. ${advice}`, {
    cause,
  });
}

async function loadModuleJob({ module, input }: ModuleJob): Promise<LoadedJob> {
  const name = String(module);
  const { default: make, strategies } = await importModule(name).catch((error) =>
    explainFailure(name, error),
  );
  if (typeof make !== "function") {
    const isPlugIn = typeof (make as Partial<Puzzle> | undefined)?.parse === "function";
    const found = isPlugIn ? "a plug-in, which a job names as its puzzle" : describe(make);
    throw new TypeError(`expected ${name} to "export default (input) => problem"; found ${found}`);
  }
  const puzzle = { name: "module", description: "", strategies: strategies as Puzzle["strategies"] };
  // The function may change its input, as by sorting it.
  return { puzzle, problem: await make(structuredClone(input)) };
}

export async function loadJob(
  loaderUrl: string | undefined,
  job: Job | ModuleJob,
  sharing?: TableSharing,
): Promise<LoadedJob> {
  if (isModuleJob(job)) return loadModuleJob(job);
  const loader = await loaderAt(loaderUrl);
  const puzzle = await loader.loadPuzzle(String(job.puzzle));
  const host = sharing ? hostInPool(loader.host, sharing, job) : loader.host;
  return { puzzle, problem: problemOf(puzzle, { text: job.input, line: 1 }, job.options, host) };
}

export function strategyOf(puzzle: LoadedJob["puzzle"], choice: StrategyChoice): Strategy {
  demandName(choice);
  const name = choice.strategy ?? puzzle.defaultStrategy ?? "auto";
  const strategies = strategiesOf(puzzle as Puzzle, choice);
  const strategy = strategies.find((candidate) => candidate.name === name);
  if (strategy) return configured(strategy, choice.strategyOptions);
  throw new MisfitError(
    `there is no strategy called "${name}". The choices are ${strategies.map((s) => s.name).join(", ")}`,
  );
}
