import { InputError } from "@grid/puzzle";
import { type Board, findBadTile, MOST_CELLS, OPTIONS, shapeOf } from "./format.ts";
import { isNamed, namedGoal } from "./goals.ts";
import { isCell, valuesOf } from "./notation/cells.ts";
import { readLine } from "./notation/lines.ts";
import type { Tiles } from "./position.ts";

const LONGEST_QUOTE = 80;

function refuse(expected: string, found: string): InputError {
  return new InputError({ expected: `the option goal to ${expected}`, found });
}

function refuseKind(goal: unknown): InputError {
  const text = String(goal);
  const found = `"${text.slice(0, LONGEST_QUOTE)}${text.length > LONGEST_QUOTE ? "…" : ""}"`;
  return refuse('be blank-first, blank-last or tiles such as "1 2 3 8 0 4 7 6 5"', found);
}

function rowsOfText(text: string): number[][] {
  const words = readLine(text.trim().replace(/[\r\n]+/g, "/"), 0)?.rows.map(({ cells }) => cells) ?? [];
  const rows = words.map((row) => (row.length === 1 ? [...row[0]] : row));
  if (rows.length === 0 || !rows.flat().every(isCell)) throw refuseKind(text);
  const tiles = valuesOf(rows.flat());
  return rows.map(({ length }) => tiles.splice(0, length));
}

/** A goal that is spelled out, with the shape that it is written in. It may be one row. */
function readGoal(goal: string | Tiles): Board {
  if (typeof goal !== "string" && !Array.isArray(goal)) throw refuseKind(goal);
  const given: Tiles = typeof goal === "string" ? rowsOfText(goal) : goal;
  const rows = (Array.isArray(given[0]) ? given : [given]) as readonly (readonly number[])[];
  const columns = rows[0].length;
  const ragged = rows.findIndex((row) => row?.length !== columns);
  if (ragged >= 0)
    throw refuse(`have ${columns} tiles in row ${ragged + 1}`, String(rows[ragged]?.length ?? 0));
  return { columns, tiles: rows.flatMap((row) => Array.from(row)) };
}

function checkTiles(tiles: readonly number[]): readonly number[] {
  const bad = findBadTile(tiles);
  if (bad) throw refuse(`have ${bad.expected} in place ${bad.index + 1}`, String(tiles[bad.index]));
  return tiles;
}

/** The tiles that the option `goal` asks of a board. */
export function goalFor(board: Board, option: string | Tiles): readonly number[] {
  const cells = board.tiles.length;
  if (isNamed(option)) return namedGoal(option, cells);
  const goal = readGoal(option);
  if (goal.tiles.length !== cells)
    throw refuse(`have ${cells} tiles, as the board has`, String(goal.tiles.length));
  if (goal.columns !== cells && goal.columns !== board.columns)
    throw refuse(`be ${shapeOf(board)}, as the board is`, shapeOf(goal));
  return checkTiles(goal.tiles);
}

/** The goal of a random case. One that is spelled out has a size of its own. */
export function solvedBoard(option: string, size: number): Board {
  if (isNamed(option)) return { columns: size, tiles: namedGoal(option, size * size) };
  const { columns: written, tiles } = readGoal(option);
  const columns = written === tiles.length ? Math.sqrt(written) : written;
  if (!Number.isInteger(columns) || columns < 2 || tiles.length > MOST_CELLS)
    throw refuse(`be a square, or rows parted by "/", of 4 to ${MOST_CELLS} tiles`, `${tiles.length} tiles`);
  return { columns, tiles: checkTiles(tiles) };
}

/** A note for the user, if the option asks for another goal than the one that the case states. */
export function doubtOption(stated: Board, option: string): string | undefined {
  if (option === OPTIONS.goal.default) return undefined;
  const asked = isNamed(option) ? namedGoal(option, stated.tiles.length) : readGoal(option).tiles;
  return asked.join() === stated.tiles.join()
    ? undefined
    : `the input states its own goal, so --goal ${option} is not used`;
}
