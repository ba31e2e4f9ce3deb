import type { Problem } from "@grid/search";
import { Failure } from "../failure.ts";
import type { ScalingFlags } from "../searchers/searcher.ts";

/** For a flag whose question is answered on one thread. */
export function refuseScaling(flag: string, { threads = 1, cluster, job, checkpoint }: ScalingFlags): void {
  if (checkpoint !== undefined) throw new Failure(`${flag} keeps no checkpoint. Leave out --checkpoint`);
  if (cluster !== undefined || job !== undefined)
    throw new Failure(`${flag} runs on one thread, not on a cluster. Leave out --cluster and --job`);
  if (threads > 1) throw new Failure(`${flag} runs on one thread. Leave out --threads`);
}

export function demandKey(flag: string, problem: Problem<unknown, unknown>): void {
  if (!problem.key)
    throw new Failure(`${flag} needs a problem with a key, such as key: (state) => state, but this has none`);
}
