import { type Progress, solveAsync } from "@grid/search";
import { MEMORY_BYTES, serve } from "../thinking/serve.ts";
import { type Question, type Report, TIME_LIMIT_S } from "./messages.ts";
import { tourProblem } from "./problem.ts";
import { scheduleOf, travelOf } from "./schedule.ts";

serve<Question, Report>(async ({ towns, tour: start }, send, signal) => {
  let tour = [...start];
  const reportOf = ({ stats, bound }: Progress): Report => {
    return { elapsedMs: stats.elapsedMs, tour, score: travelOf(scheduleOf(towns, tour)), bound };
  };
  const result = await solveAsync(tourProblem(towns), {
    startFrom: tour,
    timeLimitMs: 1000 * TIME_LIMIT_S,
    memoryLimitBytes: MEMORY_BYTES,
    signal,
    onImprove: ({ actions }) => {
      tour = actions;
    },
    onProgress: (progress) => send(reportOf(progress)),
  });
  const report = reportOf(result);
  const proof = { bound: report.score, ending: "proof" } as const;
  send(result.status === "optimal" ? { ...report, ...proof } : { ...report, ending: result.stoppedBy });
});
