import {
  type Cell,
  type DrawnCase,
  nameAction,
  type Panel,
  type Picture,
  type Puzzle,
  pictureOf,
  printable,
} from "@grid/puzzle";
import { type Problem, scorePlan } from "@grid/search";
import { print, safe, usesColour } from "./output.ts";
import { decimal } from "./units.ts";

/** Backgrounds from the 256-colour palette, all light enough for black text. */
const PALETTE = [203, 230, 223, 215, 209, 117, 227, 150, 79, 147, 183, 218];
const GAP = "    ";

function drawCell({ text, colour }: Cell, width: number): string {
  const padded = (printable(text) || ".").padStart(width);
  if (!usesColour()) return padded;
  if (colour === undefined) return ` ${padded} `;
  return `\x1b[30;48;5;${PALETTE[Math.abs(Math.trunc(colour)) % PALETTE.length] ?? PALETTE[0]}m ${padded} \x1b[0m`;
}

function drawPanel({ caption, rows }: Panel): { lines: string[]; width: number } {
  const cellWidth = rows.flat().reduce((widest, { text }) => Math.max(widest, printable(text).length), 1);
  const widthOf = (cells: number): number =>
    usesColour() ? cells * (cellWidth + 2) : cells * (cellWidth + 1) - 1;
  const title = caption === undefined ? [] : [printable(caption)];
  const width = Math.max(title[0]?.length ?? 0, ...rows.map((row) => widthOf(row.length)));
  const lines = rows.map((row) => {
    const cells = row.map((cell) => drawCell(cell, cellWidth)).join(usesColour() ? "" : " ");
    return cells + " ".repeat(width - Math.max(0, widthOf(row.length)));
  });
  return { lines: [...title.map((line) => line.padEnd(width)), ...lines], width };
}

function drawPicture(picture: Picture): string {
  if (typeof picture === "string") return safe(picture).trimEnd();
  const panels = [picture].flat().map(drawPanel);
  const height = Math.max(...panels.map(({ lines }) => lines.length));
  const drawLine = (row: number): string =>
    panels.map(({ lines, width }) => lines[row] ?? " ".repeat(width)).join(GAP);
  return Array.from({ length: height }, (_, row) => drawLine(row).trimEnd()).join("\n");
}

export function drawState(puzzle: Puzzle, state: unknown, { text, options }: DrawnCase): string {
  const picture = pictureOf(puzzle, state, text, options);
  if (picture !== undefined) return drawPicture(picture);
  return safe(process.getBuiltinModule("node:util").inspect(state, { depth: 4 }));
}

/** Draws each state of a plan, and returns the plan's score. */
export function printPlan(
  puzzle: Puzzle,
  problem: Problem<unknown, unknown>,
  actions: readonly unknown[],
  drawn: DrawnCase,
): number {
  const { states, steps, score } = scorePlan(problem, actions, { allowsUnlisted: true });
  let earned = 0;
  for (const [index, state] of states.entries()) {
    const heading =
      index === 0
        ? "start"
        : `move ${index}: ${printable(nameAction(puzzle, actions[index - 1], states[index - 1]))}`;
    print(
      `\n${heading} (score ${decimal(earned + (problem.value?.(state) ?? 0))})\n${drawState(puzzle, state, drawn)}`,
    );
    earned += steps[index];
  }
  return score;
}
