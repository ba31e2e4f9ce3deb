import { type Cell, defineGamePlugin, type GamePlugin, type Panel } from "@grid/puzzle";
import { COLUMNS, ROWS } from "./bitboard.ts";
import { type Board, stoneAt } from "./board.ts";
import { connectFour } from "./game.ts";
import { legalColumns } from "./moves.ts";
import { generate, shrink } from "./random-cases.ts";
import { readPosition, splitPositions } from "./read-positions.ts";

const STONES: readonly Cell[] = [{ text: "" }, { text: "X", colour: 0 }, { text: "O", colour: 1 }];

const OPENING_NOTE =
  "with no moves given, this is the opening, which takes very long to prove. Give moves such as 4453, or a --time-limit";

/** The board, above the numbers of its columns. */
function draw(board: Board): Panel {
  const columns = Array.from({ length: COLUMNS }, (_, index) => index + 1);
  const rows = Array.from({ length: ROWS }, (_, index) =>
    columns.map((column) => STONES[stoneAt(board, column, ROWS - index)]),
  );
  return { rows: [...rows, columns.map((column) => ({ text: String(column) }))] };
}

/** Connect Four as a plug-in. */
export const plugin: GamePlugin<Board, number, Record<never, never>> = defineGamePlugin<Board, number>({
  name: "connect-four",
  description: "The score of a Connect Four position for the side to move, with best play.",
  version: "1",
  parse(text, _options, host) {
    if (text.trim() === "") host?.note?.(OPENING_NOTE);
    return connectFour(readPosition(text));
  },
  split: splitPositions,
  draw,
  nameAction: (column) => String(column),
  readAction: (name, board) => legalColumns(board).find((column) => String(column) === name.trim()),
  examples: [
    { name: "A win in two", input: "4433\n", score: 18 },
    { name: "A lost ending", input: "2252576253462244111563365343671351441\n", score: -1 },
  ],
  generate,
  shrink,
});
