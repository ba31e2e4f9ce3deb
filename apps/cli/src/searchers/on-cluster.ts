import { Cluster } from "@grid/cluster";
import type { Turn } from "../commands/each-case.ts";
import { Failure } from "../failure.ts";
import { note, noteOnce } from "../terminal/output.ts";
import { jobOf, LOADER, optionsOf } from "./remote.ts";
import type { ScalingCall, Searcher } from "./searcher.ts";

export function serverUrl(flag: string | true | undefined): string {
  const url = typeof flag === "string" ? flag : process.env.GRID_CLUSTER;
  if (url) return url;
  throw new Failure("expected a server, as --cluster redis://HOST:PORT or in GRID_CLUSTER");
}

/** Each case is a job. After the first, its number is added to the name. */
export async function onCluster(call: ScalingCall): Promise<Searcher> {
  const { job, cluster: url } = call.flags;
  const cluster = await Cluster.connect({ url: serverUrl(url), loader: LOADER, onNotice: note });
  const nameOf = ({ index }: Turn): string | undefined =>
    job === undefined || index === 0 ? job : `${job}#${index + 1}`;
  return {
    solve: (turn, options, starts) =>
      cluster.solve(jobOf(call, turn.one), {
        ...optionsOf(call, options),
        startFrom: starts[turn.index],
        name: nameOf(turn),
      }),
    count: (turn, limits) =>
      cluster.count(jobOf(call, turn.one), { ...limits, onUndivided: noteOnce, name: nameOf(turn) }),
    close: () => cluster.close(),
  };
}
