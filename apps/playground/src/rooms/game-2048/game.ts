import { type Move, type NewTile, type Position, real2048, tilesOf } from "@grid/game-2048/play";
import { Match } from "@grid/play";
import { type Tile, tilesAtRest, tilesInMotion } from "./tiles.ts";

/** A game of 2048 in which chance has always had its turn. */
export class Game {
  /** What to draw, with the motion of the last move. */
  tiles: readonly Tile[];
  readonly seed: number;
  /** With the seed, these make the same game again. */
  readonly played: Move[] = [];
  private readonly match: Match<Position, Move | NewTile>;

  constructor(seed: number, played: readonly Move[] = []) {
    this.seed = seed;
    this.match = new Match(real2048(), { seed });
    while (this.match.turn === "chance") this.match.roll();
    for (const move of played) {
      this.slide(move);
      this.match.roll();
    }
    this.tiles = tilesAtRest(this.rows);
  }

  get rows(): number[][] {
    return tilesOf(this.match.state);
  }

  get score(): number {
    return this.match.score;
  }

  get moves(): number {
    return this.match.moves;
  }

  get largestTile(): number {
    return Math.max(...this.rows.flat());
  }

  get isOver(): boolean {
    return this.match.turn === "over";
  }

  allows(move: Move): boolean {
    return this.match.actions.includes(move);
  }

  play(move: Move): void {
    const before = this.rows;
    this.slide(move);
    const slid = tilesInMotion(before, move, this.rows);
    const { row, column, tile } = this.match.roll() as NewTile;
    this.tiles = [...slid, { row, column, value: tile }];
  }

  private slide(move: Move): void {
    this.match.play(move);
    this.played.push(move);
  }
}
