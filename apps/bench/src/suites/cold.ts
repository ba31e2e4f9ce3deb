import { fileURLToPath } from "node:url";
import { DRAFTS } from "../cold/drafts.ts";
import type { Cost, Way } from "../cold/main.ts";
import { isPicked } from "../inputs.ts";
import { median, time } from "../processes.ts";
import { demandEqual, figure, seconds, target } from "../report.ts";

const ROUNDS = 5;
const MAIN = fileURLToPath(new URL("../cold/main.js", import.meta.url));

/** First drafts against hand-written searches and the lean search. Each is solved once, in a fresh process. */
export function cold(): void {
  for (const [index, { name, atMost, problem }] of DRAFTS.entries()) {
    if (!isPicked(name)) continue;
    const ways: Way[] = problem.backward ? ["hand", "grid"] : ["hand", "grid", "lean"];
    const run = (way: Way): Cost => JSON.parse(time([process.execPath, MAIN, String(index), way]).stdout);
    const rounds = Array.from({ length: ROUNDS }, () => ways.map(run));
    for (const { score } of rounds.flat()) demandEqual(name, [score], [rounds[0][0].score]);
    const share = (way: number, of: "ms" | "peak"): number =>
      median(rounds.map((costs) => costs[way][of] / costs[0][of]));
    const detail = `by hand, ${seconds(median(rounds.map(([{ ms }]) => ms)))}`;
    target(`${name}, share of the hand-written search's time`, share(1, "ms"), { atMost }, detail);
    if (ways.length > 2) figure("the lean search's share", share(2, "ms"), "no limits, checks or plan");
    target(`${name}, share of its peak memory`, share(1, "peak"), { atMost: 1.1 }, "whole processes");
  }
}
