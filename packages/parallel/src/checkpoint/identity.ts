import { resolveOptions } from "@grid/puzzle";
import { indexedStart } from "@grid/search/split";
import { isModuleJob } from "../check-job.ts";
import type { Job, ModuleJob, ParallelOptions, StrategyChoice } from "../job.ts";
import { type LoadedJob, loaderAt, strategyOf } from "../load-job.ts";
import { sourceOf } from "../source/source.ts";
import { digestOfText, type Identity } from "./format.ts";

/** A search, as it was asked for. `choice` is absent for a count. */
export interface Request {
  readonly job: Job | ModuleJob;
  readonly loader: string | undefined;
  readonly loaded: LoadedJob;
  readonly choice: StrategyChoice | undefined;
  readonly options: ParallelOptions;
}

/** A text for anything that `structuredClone` takes. Order counts everywhere, since that of actions may follow it. */
function textOf(value: unknown, outer: readonly unknown[] = []): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return `${typeof value} ${String(value)}`;
  if (outer.includes(value)) return `outer ${outer.indexOf(value)}`;
  const kind = Object.prototype.toString.call(value);
  if (ArrayBuffer.isView(value))
    return kind + Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString("base64");
  if (kind.endsWith("ArrayBuffer]")) return textOf(new Uint8Array(value as ArrayBuffer));
  const isCollection = value instanceof Map || value instanceof Set;
  if (!isCollection && !/Object|Array/.test(kind)) return kind + JSON.stringify(String(value.valueOf()));
  const inner = [...outer, value];
  const entries = isCollection ? [...value.entries()] : Object.entries(value);
  return `${kind}(${entries.map(([name, part]) => `${textOf(name, inner)}:${textOf(part, inner)}`)})`;
}

function sorted(values: object = {}): unknown {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Limits and threads are no part of it, so they may differ when a search goes on. */
export async function identityOf({ job, loader, loaded, choice, options }: Request): Promise<Identity> {
  const { puzzle, problem } = loaded;
  const isModule = isModuleJob(job);
  const source = await sourceOf(
    await loaderAt(isModule ? undefined : loader),
    String(isModule ? job.module : job.puzzle),
  );
  const { weight, width, strategyOptions } = choice ?? {};
  // Options that are at their defaults stay out, so that a later release may add one.
  const ownOptions = Object.entries(isModule ? {} : resolveOptions(puzzle.options, job.options)).filter(
    ([name, value]) => value !== puzzle.options?.[name]?.default,
  );
  const parts = {
    puzzle: [puzzle.name, String(puzzle.version ?? "0")],
    source: source?.digest,
    input: job.input,
    options: sorted(Object.fromEntries(ownOptions)),
    "task (solve or count)": choice ? "solve" : "count",
    strategy: choice && [strategyOf(puzzle, choice).name, sorted({ weight, width, ...strategyOptions })],
    "plan to start from": options.startFrom && indexedStart(problem, options.startFrom, options.repair).path,
  };
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, digestOfText(textOf(part))]));
}
