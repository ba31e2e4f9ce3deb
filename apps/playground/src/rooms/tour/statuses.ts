import type { StopReason } from "@grid/search";
import { STOPS, type Status } from "../../wording/statuses.ts";
import type { Report } from "./messages.ts";

export const READY: Status = {
  headline: "Ready",
  meaning: "This tour meets every window, but it wanders. Search for the shortest.",
};
export const SEARCHING: Status = {
  headline: "Searching…",
  meaning: "The best tour gets shorter, and the bound rises to meet it.",
};

export function statusOfEnd({ score, bound }: Report, ending: StopReason | "proof"): Status {
  if (ending === "proof") {
    const meaning = `Proven: no tour that meets every window has less than ${score} minutes of travel.`;
    return { headline: `${score} · optimal`, meaning, tone: "proven" };
  }
  const floor = bound === undefined ? "" : `, but none below ${bound}`;
  const meaning = `${STOPS[ending]} A shorter tour may exist${floor}.`;
  return { headline: `${score} · best so far, not proven`, meaning, tone: "unproven" };
}
