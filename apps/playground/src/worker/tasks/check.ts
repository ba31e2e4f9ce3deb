import { namePlan } from "@grid/puzzle";
import type { Search } from "./context.ts";
import { warnOfMissingReturn } from "./missing-return.ts";

export async function check(search: Search): Promise<void> {
  const { puzzle, problem, send } = search;
  const { checkProblem } = await import("@grid/testkit");
  const { findings, coverage, bestScore } = checkProblem(problem);
  if (findings.length === 0 && coverage.states > 0 && !Number.isFinite(bestScore))
    warnOfMissingReturn(search);
  const way = (actions: readonly unknown[]): string =>
    namePlan(puzzle, problem, actions).join(", ") || "the start";
  const faults = findings.map(({ method, message, actions, otherActions }) =>
    [
      `${method}: ${message}`,
      `After: ${way(actions)}`,
      ...(otherActions ? [`And after: ${way(otherActions)}`] : []),
    ].join("\n"),
  );
  const covered = `${coverage.exhaustive ? "Explored all" : "Sampled"} ${coverage.states} states, and compared ${coverage.bounds} bounds with real plans.`;
  send({ kind: "findings", count: findings.length, text: faults.join("\n\n") || covered });
}
