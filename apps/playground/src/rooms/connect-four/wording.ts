import type { Status } from "../../wording/statuses.ts";
import type { Value } from "./messages.ts";

/** A win scores this, less the winner's stones on the final board. */
const WIN = 22;
/** An estimate nearer to 0 than this favours neither side. */
const EVEN = 0.15;

/** A column's value, in two short lines that fit under it, and in full. */
export interface Label {
  readonly kind: "win" | "draw" | "loss" | "estimate";
  readonly lines: readonly [string, string];
  readonly spoken: string;
}

const countMoves = (count: number): string => `${count} ${count === 1 ? "move" : "moves"}`;

/** How many more stones the winner drops. `score` is for the side that moves after `played` stones. */
function movesToWin(score: number, played: number): number {
  const stones = score > 0 ? Math.floor(played / 2) : Math.ceil(played / 2);
  return WIN - Math.abs(score) - stones;
}

export function labelOf({ score, proven }: Value, played: number): Label {
  if (!proven) {
    const look = score > EVEN ? "good" : score < -EVEN ? "poor" : "even";
    return { kind: "estimate", lines: ["looks", look], spoken: `looks ${look}, which is only an estimate` };
  }
  if (score === 0) return { kind: "draw", lines: ["draw", ""], spoken: "a proven draw" };
  const [kind, moves] = [score > 0 ? "win" : "loss", movesToWin(score, played)] as const;
  return { kind, lines: [kind, `in ${moves}`], spoken: `a proven ${kind} in ${countMoves(moves)}` };
}

/** The columns with the highest score. */
export function bestColumns(values: readonly Value[]): number[] {
  const best = Math.max(...values.map(({ score }) => score));
  return values
    .filter(({ score }) => score === best)
    .map(({ column }) => column)
    .sort();
}

function outlookOf({ score, proven }: Value, played: number): string {
  if (!proven) return "That was a guess: nothing is proven yet.";
  if (score === 0) return "Proven: with best play, the game is a draw.";
  const moves = movesToWin(score, played);
  return score > 0
    ? `Proven: it wins within ${countMoves(moves - 1)}.`
    : `Proven: you can win in ${countMoves(moves)}.`;
}

/** `reply` is Grid's move, the last of the `played` stones, if its value is still known. */
export function statusOfTurn(played: number, reply?: Value): Status {
  const meaning = reply
    ? `Grid played column ${reply.column}. ${outlookOf(reply, played - 1)}`
    : "Choose a column, or press a key from 1 to 7. Four in a line win.";
  return { headline: "Your move", meaning };
}

export function statusOfFull(column: number): Status {
  return { headline: "Your move", meaning: `Column ${column} is full. Choose another.` };
}

/** There are no `values` while Grid weighs the columns. */
export function statusOfValues(values: readonly Value[], reply?: Value): Status {
  const outlook = values.length === 0 ? "Grid is weighing the columns…" : describeValues(values);
  return {
    headline: "Your move",
    meaning: reply ? `Grid played column ${reply.column}. ${outlook}` : outlook,
  };
}

function describeValues(values: readonly Value[]): string {
  const total = values.length;
  const proofs = values.filter(({ proven }) => proven).length;
  const meaning =
    proofs === total
      ? "Every value is proven."
      : proofs === 0
        ? "All values are only estimates."
        : `Proven: ${proofs} of ${total} values.`;
  const best = new Intl.ListFormat("en", { type: "disjunction" }).format(bestColumns(values).map(String));
  return `Column ${best} ${proofs === total ? "is" : "looks"} best. ${meaning}`;
}

/** `score` is the visitor's. */
export function statusOfEnd(score: number): Status {
  if (score === 0)
    return { headline: "A draw", meaning: "The board is full, and nobody has four in a line." };
  return score > 0
    ? { headline: "You win", meaning: "You have four in a line.", tone: "proven" }
    : { headline: "Grid wins", meaning: "It has four in a line. Undo takes your last move back." };
}
