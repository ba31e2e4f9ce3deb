import { formatCount } from "../../dom.ts";
import type { Status } from "../../wording/statuses.ts";
import type { Game } from "./game.ts";
import type { Answer } from "./messages.ts";

export const YOUR_MOVE: Status = {
  headline: "Your move",
  meaning: "Slide the tiles with the arrow keys, or swipe. Equal tiles merge.",
};
export const WATCHING: Status = {
  headline: "Grid is playing",
  meaning: "Press an arrow key, or swipe, to take over.",
};
export const THINKING: Status = { headline: "Grid is thinking…" };

export function statusOfHint({ move, proven }: Answer): Status {
  const meaning = proven
    ? "Proven: no move scores more on average."
    : "An estimate: the best move that Grid found in the time.";
  return { headline: `Hint: ${move}`, meaning, tone: proven ? "proven" : "unproven" };
}

export function statusOfEnd({ score, largestTile }: Game): Status {
  const meaning = `No move is left. The score is ${formatCount(score)}, and the largest tile is ${largestTile}.`;
  return { headline: "Game over", meaning };
}
