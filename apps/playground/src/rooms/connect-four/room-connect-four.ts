import { html } from "../../dom.ts";
import type { Status } from "../../wording/statuses.ts";
import { button, labelled, menu, onKeys, setAvailable } from "../frame/controls.ts";
import { Frame } from "../frame/frame.ts";
import { Thinker } from "../thinking/thinker.ts";
import { Board } from "./board.ts";
import { Game, type Side } from "./game.ts";
import type { Question, Value } from "./messages.ts";
import { COLUMNS } from "./position.ts";
import { statusOfEnd, statusOfTurn, statusOfValues } from "./wording.ts";
import "./room-connect-four.css";

const SIDES: Readonly<Record<string, Side>> = { You: "you", Grid: "grid" };
const THINKING_TIMES = { "0.01 s": 10, "0.5 s": 500, "3 s": 3000 };
const HELP =
  "Column values gives each column the thinking time. A win, draw or loss is proven, and “in 3” counts the winner's moves. How a column “looks” is only an estimate.";

/** It outlasts a visit to the room. `first` is for the next game. */
const kept = { game: new Game("you"), first: "you" as Side, timeLimitMs: 500 };

class RoomConnectFour {
  private readonly board = new Board((column) => this.play(column));
  private readonly valuesButton = button("Column values", () => this.askForValues(), { class: "primary" });
  private readonly undoButton = button("Undo", () => this.undo());
  private readonly frame: Frame;
  private readonly thinker: Thinker<Question, Value>;
  private readonly listening = new AbortController();

  constructor(element: HTMLElement) {
    const key = Object.entries(SIDES).map(([name, side]) => html("span", { "data-owner": side }, name));
    const restartButton = button("New game", () => this.proceed(new Game(kept.first)));
    const sides = menu(SIDES, kept.first, (side) => this.chooseFirst(side));
    const times = menu(THINKING_TIMES, kept.timeLimitMs, (ms) => {
      kept.timeLimitMs = ms;
    });
    this.frame = new Frame(
      element,
      "Connect Four",
      [html("p", { class: "legend sides", "aria-hidden": "true" }, ...key), this.board.element],
      [
        html("div", { class: "buttons" }, this.valuesButton, this.undoButton, restartButton),
        html("div", { class: "fields" }, labelled("Who starts", sides), labelled("Thinking time", times)),
        html("p", { class: "hint" }, HELP),
      ],
    );
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.thinker = new Thinker(worker, (message) => this.frame.showFault(message));
    const keys = new Map(COLUMNS.map((column) => [String(column), column]));
    onKeys(keys, (column) => this.play(column), this.listening.signal);
    this.proceed(kept.game);
  }

  close(): void {
    this.listening.abort();
    this.thinker.close();
  }

  /** A game in which the visitor has moved is not thrown away. */
  private chooseFirst(side: Side): void {
    kept.first = side;
    if (!kept.game.canUndo) this.proceed(new Game(side));
  }

  private play(column: number): void {
    if (kept.game.allows(column)) this.proceed(kept.game.after(column));
  }

  private undo(): void {
    if (kept.game.canUndo) this.proceed(kept.game.undone());
  }

  private askForValues(): void {
    const { turn, match } = kept.game;
    if (turn !== "you") return;
    const values: Value[] = [];
    const draw = (): void => this.draw(statusOfValues(values, match.actions.length), values);
    draw();
    this.ask("values", (value) => {
      values.push(value);
      draw();
    });
  }

  /** The only way to another position, so that no thought about an earlier one outlives it. */
  private proceed(game: Game, reply?: Value): void {
    this.thinker.cancel();
    kept.game = game;
    if (game.turn === "over") this.draw(statusOfEnd(game.score));
    else if (game.turn === "you") this.draw(statusOfTurn(game.played.length, reply));
    else {
      this.draw({ headline: "Grid is thinking…" });
      this.ask("move", (value) => this.proceed(game.after(value.column), value));
    }
  }

  private ask(wanted: Question["wanted"], onValue: (value: Value) => void): void {
    this.thinker.ask({ wanted, played: kept.game.played, timeLimitMs: kept.timeLimitMs }, onValue);
  }

  private draw(status: Status, values: readonly Value[] = []): void {
    const { game } = kept;
    this.frame.show(status);
    this.board.draw(game, values);
    setAvailable(this.valuesButton, game.turn === "you");
    setAvailable(this.undoButton, game.canUndo);
  }
}

export function mount(element: HTMLElement): () => void {
  const room = new RoomConnectFour(element);
  return () => room.close();
}
