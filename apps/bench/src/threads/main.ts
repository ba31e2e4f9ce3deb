// Solves one job in a fresh process, and prints its result. One thread is a plain `solve`.
import { builtInStrategies, solve } from "@grid/search";
import problemOf from "./problems.ts";

const { input, threads, strategy = "auto", timeLimitMs } = JSON.parse(process.argv[2]);
const job = { module: new URL("./problems.js", import.meta.url), input };
const result =
  threads > 1
    ? await (await import("@grid/parallel")).solveParallel(job, { threads, strategy, timeLimitMs })
    : solve(problemOf(input), {
        strategy: builtInStrategies().find(({ name }) => name === strategy),
        timeLimitMs,
      });
console.log(JSON.stringify({ ...result, state: undefined }));
