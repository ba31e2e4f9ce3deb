import { formatScore } from "../../dom.ts";
import type { Summary } from "../../messages.ts";
import type { Loaded } from "./context.ts";

/** Adds a remark if the input states an answer, and the search came to another. */
export function withStatedAnswer({ puzzle, answer }: Loaded, summary: Summary): Summary {
  const { status, score, hints = [] } = summary;
  if (answer === undefined || status === "unknown") return summary;
  const found = score === undefined ? puzzle.noSolution : formatScore(score);
  if (found === formatScore(answer)) return summary;
  const outcome =
    score === undefined
      ? "there is no solution"
      : `the best score ${status === "optimal" ? "is" : "so far is"} ${found}`;
  const remark = `The input gives the answer as ${formatScore(answer)}, but ${outcome}.`;
  return { ...summary, hints: [remark, ...hints] };
}
