import type { StopReason } from "@grid/search";
import type { Status } from "../../wording/statuses.ts";
import type { Report } from "./messages.ts";

export const READY: Status = {
  headline: "Ready",
  meaning: "This tour meets every town's window, but it wanders. Press Search for the shortest.",
};
export const SEARCHING: Status = {
  headline: "Searching…",
  meaning: "Shorter tours come from above and the bound from below. Where they meet is a proof.",
};

const reasonFor = (stop?: StopReason): string =>
  stop === "signal" ? "You stopped the search." : `The ${stop} limit stopped the search.`;

export function statusOfEnd({ score, bound, ending }: Report): Status {
  if (ending === "proof") {
    const meaning = `Proven: no tour that meets every window has less than ${score} minutes of travel.`;
    return { headline: `${score} · optimal`, meaning, tone: "proven" };
  }
  const floor = bound === undefined ? "" : `, but none below ${bound}`;
  const meaning = `${reasonFor(ending)} A shorter tour may exist${floor}.`;
  return { headline: `${score} · best so far, not proven`, meaning, tone: "unproven" };
}
