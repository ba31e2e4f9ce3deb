import type { Game } from "@grid/play";
import { checkRows } from "@grid/puzzle";
import type { Move } from "../slide.ts";
import { estimate, tabulateCosts } from "./estimate.ts";
import { FORMAT } from "./format.ts";
import { afterNewTile, type NewTile, newTiles, probabilityOf } from "./new-tiles.ts";
import { blankPosition, type Position, positionOf, tilesOf } from "./position.ts";
import { afterSlide, legalMoves, tabulateSlides } from "./slides.ts";

const OPENING_TILES = 2;
const KEY = [0, 0, 0];
let hasTables = false;

/** Numbers of up to 30 bits take one word of a key each, and larger ones three. */
function key({ upper, lower, tilesDue, unpacked }: Position): unknown {
  if (unpacked !== undefined) return [tilesDue, unpacked];
  KEY[0] = upper >>> 2;
  KEY[1] = lower >>> 2;
  KEY[2] = (tilesDue << 4) | ((upper & 3) << 2) | (lower & 3);
  return KEY;
}

const RULES: Omit<Game<Position, Move | NewTile>, "initial"> = {
  turn: (position) => (position.tilesDue > 0 ? "chance" : "max"),
  actions: (position) => (position.tilesDue > 0 ? newTiles(position) : legalMoves(position)),
  apply: (position, action, spare = blankPosition()) =>
    typeof action === "string" ? afterSlide(position, action, spare) : afterNewTile(position, action, spare),
  step: (_position, _action, next) => next.points,
  value: () => 0,
  probability: (position, action) => probabilityOf(position, action as NewTile),
  estimate,
  key,
  alwaysEnds: true,
  stateBytes: 64,
};

/**
 * The real 2048, with the player to move on a board of 4 × 4 tiles: 0 or powers of two from 2 to 131072. With no
 * board, or an empty one, chance first places two tiles. The player is max, and scores each tile that a merge makes.
 * `key` gives an array that the next call overwrites.
 *
 * @example
 * ```ts
 * import { real2048, tilesOf } from "@grid/game-2048/play";
 * import { Match } from "@grid/play";
 *
 * const empty = [0, 0, 0, 0];
 * const match = new Match(real2048([[2, 2, 4, 4], empty, empty, empty]));
 * match.play("left");
 * console.log(tilesOf(match.state)[0].join(), match.score, match.turn);
 * // → 4,8,0,0 12 chance
 * ```
 */
export function real2048(
  rows: readonly (readonly number[])[] = tilesOf(blankPosition()),
): Game<Position, Move | NewTile> {
  const isOpening = checkRows(rows, FORMAT).numbers.every((tile) => tile === 0);
  // In `prepare`, the tables would use up the time of the first several moves.
  if (!hasTables) {
    tabulateSlides();
    tabulateCosts();
    hasTables = true;
  }
  return { initial: positionOf(rows, isOpening ? OPENING_TILES : 0), ...RULES };
}
