import { type Progress, solveAsync } from "@grid/search";
import { MEMORY_BYTES, serve } from "../thinking/serve.ts";
import type { Question, Report } from "./messages.ts";
import { tourProblem } from "./problem.ts";
import { scheduleOf, travelOf } from "./schedule.ts";
import { firstTour } from "./towns.ts";

const TIME_LIMIT_MS = 60_000;

serve<Question, Report>(async ({ towns }, send, signal) => {
  let tour = firstTour(towns);
  const reportOf = ({ stats, bound, gap }: Progress): Report => {
    return { elapsedMs: stats.elapsedMs, tour, score: travelOf(scheduleOf(towns, tour)), bound, gap };
  };
  const result = await solveAsync(tourProblem(towns), {
    startFrom: tour,
    timeLimitMs: TIME_LIMIT_MS,
    memoryLimitBytes: MEMORY_BYTES,
    signal,
    onImprove: ({ actions }) => {
      tour = actions;
    },
    onProgress: (progress) => send(reportOf(progress)),
  });
  const report = reportOf(result);
  const proof = { bound: report.score, gap: 0, ending: "proof" } as const;
  send(result.status === "optimal" ? { ...report, ...proof } : { ...report, ending: result.stoppedBy });
});
