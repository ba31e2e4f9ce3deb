import { setImmediate as breathe } from "node:timers/promises";
import type { Turn } from "@grid/play";
import { isInputError, nameAction, printable } from "@grid/puzzle";
import { INTERRUPTED, OK } from "../exit-status.ts";
import type { Side } from "../flags/game-flags.ts";
import { readMove } from "../input/read-moves.ts";
import { drawState } from "../terminal/draw.ts";
import { note, print, safe } from "../terminal/output.ts";
import { ARROWS, Prompter } from "../terminal/prompter.ts";
import { decimal } from "../terminal/units.ts";
import { type Contest, DEFAULT_MOVE_MS, Engine } from "./contest.ts";
import { type AnyMatch, type AnyMove, asProblem } from "./line.ts";
import { moveProgressLine, roughly } from "./verdict.ts";

const MOST_MOVES_SHOWN = 12;
const HELP = `Type a move, or one of these. If a move has the same name, put / before the command.
  hint   Grid suggests a move
  go     Grid makes this move for you
  undo   take back your last move
  watch  Grid plays the rest of the game
  quit   leave the game`;

type Mover = "person" | "grid" | "chance";

/** One game, drawn move by move, in which a person plays a side or watches. */
class Session {
  private readonly contest: Contest;
  private readonly seed: number;
  private readonly engine: Engine;
  /** Who made each move of the match. */
  private readonly movers: Mover[] = [];
  private readonly match: AnyMatch;
  private side: Side;
  private prompter: Prompter | undefined;
  private hasLeft = false;

  constructor(contest: Contest, engine: Engine, match: AnyMatch, { side, seed }: Seat) {
    this.contest = contest;
    this.engine = engine;
    this.match = match;
    this.side = side;
    this.seed = seed;
  }

  async run(): Promise<number> {
    const { signal } = this.contest;
    try {
      while (!signal.aborted && !this.hasLeft && this.match.turn !== "over") {
        await this.takeTurn(this.match.turn);
        await breathe();
      }
    } finally {
      this.prompter?.close();
    }
    const isInterrupted = signal.aborted || this.prompter?.wasInterrupted;
    this.printEnd();
    return isInterrupted ? INTERRUPTED : OK;
  }

  private async takeTurn(turn: Turn): Promise<void> {
    const { match } = this;
    if (turn === "chance") {
      const { state } = match;
      const action = match.roll();
      this.movers.push("chance");
      return print(`Chance: ${this.nameOf(action, state)}`);
    }
    if (this.side === "first") this.side = turn;
    else if (this.side === "second") this.side = turn === "max" ? "min" : "max";
    this.printBoard();
    if (this.side === turn || this.side === "both") await this.askPerson(turn);
    else await this.letGridMove("grid");
  }

  private async askPerson(turn: Turn): Promise<void> {
    const { match, contest } = this;
    if (!this.prompter) print("Type a move, or hint, go, undo, watch, quit or help.");
    this.prompter ??= new Prompter(contest.signal);
    const names = match.actions.map((action) => this.nameOf(action));
    // A game lists its likeliest moves first, but numbers are easier to find in order.
    if (names.every((name) => /^\d+$/.test(name))) names.sort((a, b) => Number(a) - Number(b));
    const takesArrows = this.prompter.readsKeys && names.every((name) => ARROWS.includes(name));
    const choices =
      names.slice(0, MOST_MOVES_SHOWN).join(", ") + (names.length > MOST_MOVES_SHOWN ? ", …" : "");
    const question = `Your move as ${turn} (${takesArrows ? "arrow keys: " : ""}${choices}): `;
    for (let isDone = false; !isDone; ) {
      const typed = await this.prompter.ask(question, takesArrows);
      if (typed === undefined || contest.signal.aborted) this.hasLeft = true;
      else if (typed !== "") isDone = await this.obey(typed);
      isDone ||= this.hasLeft;
    }
  }

  /** Returns whether the question is answered. */
  private async obey(typed: string): Promise<boolean> {
    const move = this.read(typed);
    if (typeof move !== "string") {
      this.make(move.action, "person");
      return true;
    }
    switch (typed.toLowerCase().replace(/^\//, "")) {
      case "hint":
        print(`Hint: ${this.describe(await this.think(0))}`);
        return false;
      case "go":
        await this.letGridMove("person");
        return true;
      case "undo":
        return this.undo();
      case "watch":
        this.side = "none";
        await this.letGridMove("grid");
        return true;
      case "quit":
      case "q":
        this.hasLeft = true;
        return true;
      case "help":
      case "?":
        print(HELP);
        return false;
      default:
        print(safe(`"${typed}" is not a legal move: ${move}`));
        return false;
    }
  }

  /** The move that a text names, or why it names none. */
  private read(typed: string): { action: unknown } | string {
    const { plugin, game } = this.contest;
    try {
      return readMove(typed, { puzzle: plugin, problem: asProblem(game), state: this.match.state }, 0, false);
    } catch (error) {
      if (isInputError(error)) return error.message;
      throw error;
    }
  }

  private undo(): boolean {
    const last = this.movers.lastIndexOf("person");
    if (last < 0) print("You have no move to take back.");
    else for (const _ of this.movers.splice(last)) this.match.undo();
    return last >= 0;
  }

  /** Whether the seed is to be printed. Grid's play varies only with a seed that the person can give again. */
  private get showsSeed(): boolean {
    return this.contest.flags.tolerance !== undefined || this.movers.includes("chance");
  }

  private think(tolerance: number | undefined): Promise<AnyMove> {
    const defaultMs = this.side === "none" ? DEFAULT_MOVE_MS.alone : DEFAULT_MOVE_MS.againstPerson;
    const seed = this.showsSeed ? this.seed : this.contest.flags.seed;
    return this.engine.think(this.match, defaultMs, { seed, tolerance, onProgress: moveProgressLine() });
  }

  /** For the person, it plays its best. */
  private async letGridMove(mover: Mover): Promise<void> {
    const move = await this.think(mover === "person" ? 0 : this.contest.flags.tolerance);
    if (this.contest.signal.aborted) return;
    print(`Grid plays for ${this.match.turn}: ${this.describe(move)}`);
    this.make(move.action, mover);
  }

  private make(action: unknown, mover: Mover): void {
    this.match.play(action);
    this.movers.push(mover);
  }

  private nameOf(action: unknown, state: unknown = this.match.state): string {
    return printable(nameAction(this.contest.plugin, action, state));
  }

  /** A move's score counts from its position, so what max has earned already is added. */
  private describe({ action, proven, score }: AnyMove): string {
    const verdict = proven
      ? `proven: best play scores ${roughly(this.match.score + score)} for max`
      : "not proven";
    return `${this.nameOf(action)} (${verdict})`;
  }

  private printBoard(): void {
    const { plugin, game, drawn } = this.contest;
    const { state, score, turn } = this.match;
    print(
      `\n${drawState(plugin, state, drawn)}${game.step && turn !== "over" ? `\nscore ${decimal(score)}` : ""}`,
    );
  }

  private printEnd(): void {
    const { turn, score, moves } = this.match;
    const after = `after ${moves} ${moves === 1 ? "move" : "moves"}`;
    const seed = this.showsSeed ? ` The seed was ${this.seed}.` : "";
    if (turn !== "over") {
      print(`The game was left ${after}.${seed}`);
      return;
    }
    this.printBoard();
    const yours = this.side === "max" || this.side === "min" ? ` You were ${this.side}.` : "";
    print(`The game is over ${after}: max scores ${decimal(score)}.${yours}${seed}`);
    if (this.side !== "none" && !this.prompter) note("your side never had a turn");
  }
}

/** Where the person sits. */
export interface Seat {
  readonly side: Side;
  readonly seed: number;
}

export async function playSession(contest: Contest, seat: Seat): Promise<number> {
  const engine = new Engine(contest, seat.seed);
  const match = await engine.start(seat.seed);
  return match ? new Session(contest, engine, match, seat).run() : INTERRUPTED;
}
