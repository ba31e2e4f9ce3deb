import { linesOf, MOVES, type Move, slide, slideLine } from "../slide.ts";
import { MOVES_BY_MASK } from "../useful-moves.ts";
import {
  GIANT,
  LINE_MASK,
  leftColumns,
  type Position,
  packLine,
  positionOf,
  type Rows,
  rightColumns,
  tilesOf,
  unpackLine,
} from "./position.ts";

const LINES = LINE_MASK + 1;
/** Each line after a slide towards its start, and then each after a slide towards its end. */
const SLID = /* @__PURE__ */ new Uint16Array(2 * LINES);
/** What a line scores, which is the same both ways. */
const POINTS = /* @__PURE__ */ new Int32Array(LINES);
/** Bit 0 is set if a slide towards its start changes a line, and bit 1 if one towards its end does. */
const CHANGES = /* @__PURE__ */ new Uint8Array(LINES);

function pointsOf(line: readonly number[]): number {
  const tiles = line.filter((tile) => tile !== 0);
  let points = 0;
  for (let i = 1; i < tiles.length; i++) if (tiles[i] === tiles[i - 1]) points += 2 * tiles[i++];
  return points;
}

function reversed(line: number): number {
  return ((line & 0xf) << 12) | ((line & 0xf0) << 4) | ((line >> 4) & 0xf0) | (line >> 12);
}

/** Must run once before anything else here. */
export function tabulateSlides(): void {
  for (let line = 0; line < LINES; line++) {
    const tiles = unpackLine(line);
    const slid = packLine(slideLine(tiles));
    SLID[line] = slid;
    SLID[LINES + reversed(line)] = reversed(slid);
    POINTS[line] = pointsOf(tiles);
    if (slid === line) continue;
    CHANGES[line] |= 1;
    CHANGES[reversed(line)] |= 2;
  }
}

function changesOf(half: number): number {
  return CHANGES[half & LINE_MASK] | CHANGES[half >>> 16];
}

function plainLegalMoves(rows: Rows): Move[] {
  return MOVES.filter((move) => String(slide(rows, move)) !== String(rows));
}

/** The moves that change the board. */
export function legalMoves({ upper, lower, unpacked }: Position): readonly Move[] {
  if (unpacked !== undefined) return plainLegalMoves(unpacked);
  const across = changesOf(upper) | changesOf(lower);
  const along = changesOf(leftColumns(upper, lower)) | changesOf(rightColumns(upper, lower));
  return MOVES_BY_MASK[across | (along << 2)];
}

function plainAfterSlide(position: Position, move: Move): Position {
  const rows = tilesOf(position);
  const next = positionOf(slide(rows, move), 1);
  next.points = linesOf(rows, move).reduce((points, line) => points + pointsOf(line), 0);
  return next;
}

/** The position after a move, with chance to play. It may be `into`, overwritten. */
export function afterSlide(position: Position, move: Move, into: Position): Position {
  const { upper, lower } = position;
  const isVertical = move === "up" || move === "down";
  const near = isVertical ? leftColumns(upper, lower) : upper;
  const far = isVertical ? rightColumns(upper, lower) : lower;
  const points =
    POINTS[near & LINE_MASK] + POINTS[near >>> 16] + POINTS[far & LINE_MASK] + POINTS[far >>> 16];
  // A merge scores the tile that it makes, so fewer points than a giant make none.
  if (points >= GIANT || position.unpacked !== undefined) return plainAfterSlide(position, move);

  const table = move === "left" || move === "up" ? 0 : LINES;
  const nearSlid = SLID[table + (near & LINE_MASK)] | (SLID[table + (near >>> 16)] << 16);
  const farSlid = SLID[table + (far & LINE_MASK)] | (SLID[table + (far >>> 16)] << 16);
  into.upper = isVertical ? leftColumns(nearSlid, farSlid) : nearSlid;
  into.lower = isVertical ? rightColumns(nearSlid, farSlid) : farSlid;
  into.tilesDue = 1;
  into.points = points;
  into.unpacked = undefined;
  return into;
}
