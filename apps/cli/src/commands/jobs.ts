import { Cluster } from "@grid/cluster";
import { printable } from "@grid/puzzle";
import { OK } from "../exit-status.ts";
import { serverUrl } from "../searchers/on-cluster.ts";
import type { ScalingFlags } from "../searchers/searcher.ts";
import { note, print, printJson } from "../terminal/output.ts";
import { table } from "../terminal/units.ts";
import type { Call } from "./command.ts";

/** No search is at stake, so a silent server is not waited for long. */
const PATIENCE_MS = 10_000;

interface JobsFlags extends ScalingFlags {
  readonly cancel?: string;
  readonly remove?: string;
  readonly json?: boolean;
}

async function listJobs(cluster: Cluster, asJson: boolean): Promise<void> {
  const jobs = await cluster.jobs();
  const rows = jobs.map(({ name, puzzle, state, piecesDone, piecesLeft, score }) =>
    [name, puzzle, state, piecesDone, piecesLeft, score ?? "-"].map((cell) => printable(String(cell))),
  );
  if (asJson) for (const job of jobs) printJson({ ...job, score: job.score ?? null });
  else if (jobs.length === 0) note("there are no jobs");
  else print(table([["job", "puzzle", "state", "pieces done", "left", "best"], ...rows], 3));
}

export async function runJobs({ flags }: Call<JobsFlags>): Promise<number> {
  const cluster = await Cluster.connect({ url: serverUrl(flags.cluster), patienceMs: PATIENCE_MS });
  try {
    if (flags.cancel !== undefined) await cluster.cancel(flags.cancel);
    else if (flags.remove !== undefined) await cluster.remove(flags.remove);
    else await listJobs(cluster, flags.json === true);
    return OK;
  } finally {
    await cluster.close();
  }
}
