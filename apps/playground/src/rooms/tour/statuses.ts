import { STOPS, type Status } from "../../wording/statuses.ts";
import { type Ending, type Standing, TIME_LIMIT_S } from "./messages.ts";

export const READY: Status = {
  headline: "Ready",
  meaning: "This tour meets every window, but it wanders. Search for the shortest.",
};
export const SEARCHING: Status = {
  headline: "Searching…",
  meaning: `The best tour gets shorter, and the bound rises to meet it, for at most ${TIME_LIMIT_S} s.`,
};

export function statusOfBadLink(reason: string): Status {
  return {
    headline: "This is not the link's map",
    meaning: `The link cannot be read: ${reason}.`,
    tone: "fault",
  };
}

export function statusOfEnd({ score, bound }: Standing, ending: Ending): Status {
  if (ending === "proof") {
    const meaning = `Proven: no tour that meets every window has less than ${score} minutes of travel.`;
    return { headline: `${score} · optimal`, meaning, tone: "proven" };
  }
  const floor = bound === undefined ? "" : `, but none below ${bound}`;
  const cause = ending === "time" ? `The search used its ${TIME_LIMIT_S} s.` : STOPS[ending];
  const meaning = `${cause} A shorter tour may exist${floor}.`;
  return { headline: `${score} · best so far, not proven`, meaning, tone: "unproven" };
}
