import { seededRandom } from "@grid/puzzle";
import { cargo, factory } from "../natural/branch-and-bound.ts";
import { alignment, crossing, tour } from "../natural/shortest-paths.ts";
import { keypad, shortPaths } from "../natural/tiny-searches.ts";
import { median } from "../processes.ts";
import { demandEqual, seconds, target } from "../report.ts";

const ROUNDS = 5;

function onProcessor(work: () => number[]): { scores: number[]; ms: number } {
  const before = process.cpuUsage();
  const scores = work();
  const { user, system } = process.cpuUsage(before);
  return { scores, ms: (user + system) / 1000 };
}

/** Untuned problems against hand-written searches, in back-to-back pairs. They share one process. */
export function natural(): void {
  for (const makeTask of [shortPaths, keypad, crossing, alignment, tour, factory, cargo]) {
    const { name, atMost, withGrid, byHand } = makeTask(seededRandom(11));
    const pairs = Array.from({ length: ROUNDS }, () => [withGrid, byHand].map(onProcessor));
    for (const [ours, theirs] of pairs) demandEqual(name, ours.scores, theirs.scores);
    const [ours, theirs] = [0, 1].map((side) => seconds(median(pairs.map((pair) => pair[side].ms))));
    const share = median(pairs.map((pair) => pair[0].ms / pair[1].ms));
    target(
      `${name}, share of the hand-written search's time`,
      share,
      { atMost },
      `${ours} against ${theirs}`,
    );
  }
}
