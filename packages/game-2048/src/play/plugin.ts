import {
  defineGamePlugin,
  type GamePlugin,
  type Random,
  readSquare,
  rowsOf,
  splitSquares,
  writeSquare,
} from "@grid/puzzle";
import type { Move } from "../slide.ts";
import { FORMAT } from "./format.ts";
import { real2048 } from "./game.ts";
import { type NewTile, newTiles } from "./new-tiles.ts";
import { type Position, SIDE, tilesOf } from "./position.ts";
import { legalMoves } from "./slides.ts";

function nameAction(action: Move | NewTile): string {
  return typeof action === "string" ? action : `${action.tile}@r${action.row + 1}c${action.column + 1}`;
}

function readAction(name: string, position: Position): Move | NewTile | undefined {
  const typed = name.toLowerCase();
  if (position.tilesDue > 0) return newTiles(position).find((tile) => nameAction(tile) === typed);
  return legalMoves(position).find((move) => move === typed || move[0] === typed);
}

function generate(random: Random): string {
  const [tiles, highest] = [random.integer(2, SIDE * SIDE), random.integer(2, 13)];
  const cells = Array.from({ length: SIDE * SIDE }, (_, at) =>
    at < tiles ? 2 ** random.integer(1, highest) : 0,
  );
  return writeSquare({ size: SIDE, numbers: random.shuffle(cells) }, FORMAT);
}

/** The real 2048 as a game's plug-in. */
export const plugin: GamePlugin<Position, Move | NewTile, Record<never, never>> = defineGamePlugin({
  name: "real-2048",
  description: "Slide and merge tiles for points, while new ones appear at random.",
  version: "1",
  solitaire: true,
  parse: (text) =>
    text.trim() === "" ? real2048() : real2048(rowsOf(readSquare(text, FORMAT).numbers, SIDE)),
  split: (text) => (text.trim() === "" ? [{ text: "", line: 1 }] : splitSquares(text, FORMAT)),
  draw: (position) => ({
    rows: tilesOf(position).map((row) =>
      row.map((tile) => (tile ? { text: String(tile), colour: Math.log2(tile) } : { text: "" })),
    ),
  }),
  nameAction,
  readAction,
  examples: [
    { name: "A new game", input: "" },
    { name: "Nearly 2048", input: "1024 512 256 128\n8 16 32 64\n4 2 2 0\n0 0 0 0\n" },
    { name: "A tight spot", input: "2048 512 128 32\n4 256 64 8\n16 8 2 4\n2 4 0 2\n" },
  ],
  generate,
});
