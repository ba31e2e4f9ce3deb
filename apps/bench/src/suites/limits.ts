import { randomBoard } from "../inputs.ts";
import { grid, gridJson, medians, time } from "../processes.ts";
import { demandEqual, seconds, target } from "../report.ts";

export function startUp(): void {
  const sample = "3\n2 2 2\n4 4 4\n8 8 8\n";
  const [ours, bare] = medians(41, [
    () => grid(["solve", "2048"], sample),
    () => time([process.execPath, "-e", "0"]),
  ]);
  target(
    "the 3 × 3 sample, over node -e 0",
    ours / bare,
    { atMost: 2 },
    `Grid ${seconds(ours)}, Node ${seconds(bare)}`,
  );
}

export function limits(): void {
  const board = randomBoard(1, 20, 1, 10);
  const endless = ["solve", "2048", "--moves", "40"];
  for (const [strategy, megabytes] of [
    ["auto", 64],
    ["memoized-dfs", 64],
    ["memoized-dfs", 256],
    ["beam", 256],
  ] as const) {
    const { peakMb, lines } = gridJson(
      [...endless, "--strategy", strategy, "--memory", `${megabytes}MB`, "--time-limit", "15s"],
      board,
    );
    demandEqual("an endless search", [lines[0].status], ["feasible"]);
    const counted = Math.round(lines[0].stats.peakBytes / 2 ** 20);
    target(
      `resident MB beyond --memory ${megabytes}MB, ${strategy}`,
      peakMb - megabytes,
      { atMost: 128 },
      `${counted} MB counted`,
    );
  }
  for (const strategy of ["auto", "memoized-dfs", "beam"]) {
    const { ms } = grid([...endless, "--strategy", strategy, "--time-limit", "3s"], board);
    target(
      `ms past --time-limit 3s, ${strategy}`,
      ms - 3000,
      { atMost: 100 },
      "the whole process, start-up included",
    );
  }

  const boards = (count: number): string =>
    Array.from({ length: count }, (_, seed) => randomBoard(seed, 4, 0.8, 5)).join("");
  const [few, many] = [10_000, 100_000].map((count) =>
    time(
      [process.execPath, "--expose-gc", new URL("../many-boards.js", import.meta.url).pathname],
      boards(count),
    ).stdout.trim(),
  );
  console.log(`heap and buffers after solving 10,000 boards: ${few} MB; after 100,000: ${many} MB`);
}
