import { demandEqual, seconds, target } from "../report.ts";
import { trials } from "../trials/run.ts";

export function library(): void {
  const [byHand, fresh, seasoned] = trials(9, ["ida-by-hand", "ida-star", "ida-star-after-others"]);
  for (const [work, run, atLeast] of [
    ["idaStar", fresh, 0.8],
    ["idaStar after six other problems", seasoned, 0.6],
  ] as const) {
    demandEqual(work, [run.result], [byHand.result]);
    const detail = `${seconds(run.ms)} for ${run.size} nodes; by hand ${seconds(byHand.ms)} for ${byHand.size}`;
    target(`${work}, share of a hand-written loop's speed`, byHand.ms / run.ms, { atLeast }, detail);
  }

  for (const [rival, ours] of [
    ["a-star", "a-star-on-grid"],
    ["ngraph.path", "a-star-on-grid"],
  ]) {
    const [mine, theirs] = trials(3, [ours, rival]);
    demandEqual(rival, [mine.result], [theirs.result]);
    target(
      `aStar, times as fast as ${rival}`,
      theirs.ms / mine.ms,
      { atLeast: 1 },
      `${seconds(mine.ms)} against ${seconds(theirs.ms)}`,
    );
  }

  const [small, large] = trials(1, ["bfs-2m", "bfs-20m"]);
  demandEqual("bfs", [small.result, large.result], [2e6, 2e7]);
  target(
    "bfs over 20 million states, bytes per state",
    large.size / large.result,
    { atMost: 48 },
    "growth of peak resident memory",
  );
  const detail = `${seconds(large.ms)} against ${seconds(small.ms)}`;
  target(
    "bfs, time per state at 20 million over that at 2 million",
    large.ms / small.ms / 10,
    { atMost: 2 },
    detail,
  );
}
