import type { Random } from "@grid/puzzle";

/** Connect Four with no tricks. Each stack is a column's stones, 1 or 2, bottom first. */
export class PlainGame {
  readonly stacks: number[][] = Array.from({ length: 7 }, () => []);
  readonly played: number[] = [];

  at(column: number, row: number): number {
    return this.stacks[column - 1]?.[row - 1] ?? 0;
  }

  /** Whether a stone of this player in this cell has three more in line. */
  makesFour(player: number, column: number, row: number): boolean {
    const run = (across: number, up: number): number => {
      let length = 0;
      while (this.at(column + (length + 1) * across, row + (length + 1) * up) === player) length++;
      return length;
    };
    return [-1, 0, 1].some((up) => run(1, up) + run(-1, -up) >= 3) || run(0, -1) >= 3;
  }

  get isWon(): boolean {
    const column = this.played.at(-1);
    if (column === undefined) return false;
    const row = this.stacks[column - 1].length;
    return this.makesFour(this.at(column, row), column, row);
  }

  get mover(): number {
    return 1 + (this.played.length % 2);
  }

  get moves(): number[] {
    return this.isWon ? [] : [4, 3, 5, 2, 6, 1, 7].filter((column) => this.stacks[column - 1].length < 6);
  }

  play(column: number): void {
    this.stacks[column - 1].push(this.mover);
    this.played.push(column);
  }

  /** What `look` gives after a move, which is then taken back. */
  after<Result>(column: number, look: () => Result): Result {
    this.play(column);
    const result = look();
    this.stacks[column - 1].pop();
    this.played.pop();
    return result;
  }

  /** Minimax, for the side to move. `known` gets every position that can follow. */
  score(known: Map<string, number>): number {
    const name = this.stacks.join("/");
    let score = known.get(name);
    if (score === undefined) {
      const scores = this.moves.map((column) => 0 - this.after(column, () => this.score(known)));
      score =
        scores.length > 0 ? Math.max(...scores) : this.isWon ? Math.ceil(this.played.length / 2) - 22 : 0;
      known.set(name, score);
    }
    return score;
  }
}

/** A game of this many random moves, none of which wins. */
export function randomGame(random: Random, length: number): PlainGame {
  let game = new PlainGame();
  while (game.played.length < length) {
    const quiet = game.moves.filter((column) => !game.after(column, () => game.isWon));
    const safe = quiet.filter((column) =>
      game.after(column, () => game.moves.every((reply) => !game.after(reply, () => game.isWon))),
    );
    if (quiet.length === 0) game = new PlainGame();
    else game.play(random.pick(safe.length > 0 ? safe : quiet));
  }
  return game;
}
