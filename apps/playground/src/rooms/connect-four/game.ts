import { type Board, stoneAt } from "@grid/connect-four";
import type { Match } from "@grid/play";
import { type Cell, matchAfter } from "./position.ts";

export type Side = "you" | "grid";

/** A game between the visitor and Grid, at one moment. */
export class Game {
  readonly first: Side;
  readonly played: readonly number[];
  readonly match: Match<Board, number>;

  constructor(first: Side, played: readonly number[] = []) {
    this.first = first;
    this.played = played;
    this.match = matchAfter(played);
  }

  get turn(): Side | "over" {
    return this.match.turn === "over" ? "over" : this.sideOfMove(this.played.length);
  }

  /** The visitor's, once the game is over. */
  get score(): number {
    return this.first === "you" ? this.match.score : -this.match.score;
  }

  get canUndo(): boolean {
    return this.yourLastMove >= 0;
  }

  /** Whether the visitor may play this column now. */
  allows(column: number): boolean {
    return this.turn === "you" && this.match.actions.includes(column);
  }

  ownerOf({ column, row }: Cell): Side | undefined {
    const stone = stoneAt(this.match.state, column, row);
    return stone === 0 ? undefined : this.sideOfMove(stone - 1);
  }

  after(column: number): Game {
    return new Game(this.first, [...this.played, column]);
  }

  /** Takes back the visitor's last move, and Grid's reply if it has come. */
  undone(): Game {
    return new Game(this.first, this.played.slice(0, this.yourLastMove));
  }

  private get yourLastMove(): number {
    return this.played.findLastIndex((_, index) => this.sideOfMove(index) === "you");
  }

  private sideOfMove(index: number): Side {
    return (index % 2 === 0) === (this.first === "you") ? "you" : "grid";
  }
}
