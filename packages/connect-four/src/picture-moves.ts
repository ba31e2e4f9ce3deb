import { InputError } from "@grid/puzzle";
import { COLUMNS } from "./bitboard.ts";
import { quote } from "./quote.ts";
import { recoverMoves, type Stacks } from "./recover-moves.ts";

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A line such as "O to move". */
export interface Turn {
  readonly line: number;
  /** The side as it is written, and the mark that it is taken for. */
  readonly word: string;
  readonly mark: string;
}

/** Marks for an empty cell. The last few are stones in a picture that has an earlier one. */
const EMPTY_MARKS: readonly string[] = ["", ...".·_-0□◻⬜⬛⚪⚫○*"];
/** Pairs of marks whose first begins the game, unless the picture says who is to move. */
const CUSTOMS: readonly string[] = ["XO", "12"];

export function emptyMarkOf(cells: readonly string[]): string | undefined {
  return EMPTY_MARKS.find((mark) => cells.includes(mark));
}

function stacksOf(rows: readonly Row[]): Stacks {
  const empty = emptyMarkOf(rows.flatMap(({ cells }) => cells));
  const stacks = Array.from({ length: COLUMNS }, (): string[] => []);
  const marks = new Set<string>();
  for (const [height, { line, cells }] of rows.toReversed().entries()) {
    for (const [column, mark] of cells.entries()) {
      if (mark === empty) continue;
      const found = `${quote(mark)} in column ${column + 1}`;
      if (marks.add(mark).size > 2) {
        const [one, other] = [...marks].map(quote);
        throw new InputError({ line, expected: `${one}, ${other} or an empty cell`, found });
      }
      if (stacks[column].length < height)
        throw new InputError({ line, expected: "no stone above an empty cell", found });
      stacks[column].push(mark);
    }
  }
  return stacks;
}

/** The marks that may have begun the game, by the count of stones and by what the picture says. */
function openersOf(stones: readonly string[], line: number, turn: Turn | undefined): string[] {
  const count = (mark: string): number => stones.filter((stone) => stone === mark).length;
  const marks = [...new Set(stones)];
  const tally = marks.map((mark) => `${count(mark)} of ${quote(mark)}`).join(" and ");
  const openers = marks.filter((mark) => count(mark) === Math.ceil(stones.length / 2));
  if (openers.length === 0 || marks.some((mark) => 2 * count(mark) > stones.length + 1))
    throw new InputError({
      line,
      expected: "as many stones of each side, or one more of the first",
      found: tally,
    });
  if (turn) {
    const stated = openers.filter((mark) => (mark === turn.mark) === (stones.length % 2 === 0));
    if (stated.length > 0 && (marks.length < 2 || marks.includes(turn.mark))) return stated;
    const expected = `the mark of a side that can be to move, with ${tally}`;
    throw new InputError({ line: turn.line, expected, found: quote(turn.word) });
  }
  const custom = CUSTOMS.find((pair) => marks.every((mark) => pair.includes(mark)));
  return custom ? [custom[0]] : openers;
}

/** The columns of a game that reaches a picture. All such games give the same position. */
export function movesOfPicture(rows: readonly Row[], turn: Turn | undefined): number[] {
  const [{ line }] = rows;
  const stacks = stacksOf(rows);
  const stones = stacks.flat();
  if (stones.length === 0) return [];
  const openers = openersOf(stones, line, turn);
  const games = openers.map((mark) => recoverMoves(stacks, mark)).filter((moves) => moves !== undefined);
  if (games.length === 1) return games[0];
  if (games.length > 1) {
    const found = `one where either may be; add the line "${openers[0]} to move" or "${openers[1]} to move"`;
    throw new InputError({ line, expected: "a picture that shows who is to move", found });
  }
  const other = stones.find((mark) => !openers.includes(mark));
  const mover = stones.length % 2 === 0 ? other : openers[0];
  const hint =
    !turn && other && recoverMoves(stacks, other)
      ? `; if ${other} began, add the line "${mover} to move"`
      : "";
  throw new InputError({
    line,
    expected: `a picture that a game reaches, with ${openers.join(" or ")} first`,
    found: `stones that cannot have been played in turn, or were played after a four${hint}`,
  });
}
