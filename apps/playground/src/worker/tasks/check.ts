import type { Game } from "@grid/play";
import { nameAction, namePlan } from "@grid/puzzle";
import type { Report } from "@grid/testkit";
import type { Reply } from "../../messages.ts";
import type { Search } from "./context.ts";
import { warnOfMissingReturn } from "./missing-return.ts";

function replyOf(
  { findings, coverage }: Report,
  name: (actions: readonly unknown[]) => readonly string[],
): Reply {
  const way = (actions: readonly unknown[]): string => name(actions).join(", ") || "the start";
  const faults = findings.map(({ method, message, actions, otherActions }) =>
    [
      `${method}: ${message}`,
      `After: ${way(actions)}`,
      ...(otherActions ? [`And after: ${way(otherActions)}`] : []),
    ].join("\n"),
  );
  const covered = `${coverage.exhaustive ? "Explored all" : "Sampled"} ${coverage.states} states, and compared ${coverage.bounds} bounds with real plans.`;
  return { kind: "findings", count: findings.length, text: faults.join("\n\n") || covered };
}

export async function check(search: Search): Promise<void> {
  const { puzzle, problem, send } = search;
  const { checkProblem } = await import("@grid/testkit");
  const report = checkProblem(problem);
  const { findings, coverage, bestScore } = report;
  if (findings.length === 0 && coverage.states > 0 && !Number.isFinite(bestScore))
    warnOfMissingReturn(search);
  send(replyOf(report, (actions) => namePlan(puzzle, problem, actions)));
}

export async function checkOwnGame({ puzzle, send }: Search, game: Game<unknown, unknown>): Promise<void> {
  const { checkGame } = await import("@grid/testkit");
  const nameLine = (actions: readonly unknown[]): string[] => {
    // The last action may be the one that throws, so it is not applied.
    const states = [game.initial];
    for (const action of actions.slice(0, -1)) states.push(game.apply(states.at(-1), action));
    return actions.map((action, step) => nameAction(puzzle, action, states[step]));
  };
  send(replyOf(checkGame(game), nameLine));
}
