import { html } from "../../dom.ts";
import type { Status } from "../../wording/statuses.ts";
import { button, labelled, menu, onKeys, setAvailable, singly } from "../frame/controls.ts";
import { Frame } from "../frame/frame.ts";
import { Thinker } from "../thinking/thinker.ts";
import { Board } from "./board.ts";
import { Game, type Side } from "./game.ts";
import { keep, kept, LEVELS, SIDES, THINKING_TIMES } from "./kept.ts";
import type { Answer, Question, Value } from "./messages.ts";
import { COLUMNS } from "./position.ts";
import { statusOfEnd, statusOfFull, statusOfTurn, statusOfValues } from "./wording.ts";
import "./room-connect-four.css";

const HELP =
  "Easy and Medium look only a few moves ahead; Hard and Column values use all the thinking time. A win, draw or loss is proven, and “in 3” counts the winner's moves. How a column “looks” is only an estimate.";

class RoomConnectFour {
  private readonly board = new Board((column) => this.play(column));
  private readonly valuesButton = button(
    "Column values",
    singly(() => this.toggleValues()),
    { class: "primary" },
  );
  private readonly undoButton = button("Undo", () => this.undo());
  private readonly frame: Frame;
  private readonly thinker: Thinker<Question, Answer>;
  private readonly listening = new AbortController();

  constructor(element: HTMLElement) {
    const key = Object.entries(SIDES).map(([name, side]) => html("span", { "data-owner": side }, name));
    const restartButton = button("New game", () => this.proceed(new Game(kept.first)));
    const sides = menu(SIDES, kept.first, (side) => this.chooseFirst(side));
    const levels = menu(LEVELS, kept.level, (level) => keep({ level }));
    const times = menu(THINKING_TIMES, kept.timeLimitMs, (timeLimitMs) => this.chooseTime(timeLimitMs));
    this.frame = new Frame(
      element,
      "Connect Four",
      [html("p", { class: "legend sides", "aria-hidden": "true" }, ...key), this.board.element],
      [
        html("div", { class: "buttons" }, this.valuesButton, this.undoButton, restartButton),
        html(
          "div",
          { class: "fields" },
          labelled("Level", levels),
          labelled("Who starts", sides),
          labelled("Thinking time", times),
        ),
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
    keep({ first: side });
    if (!kept.game.canUndo) this.proceed(new Game(side));
  }

  private chooseTime(timeLimitMs: number): void {
    keep({ timeLimitMs });
    if (kept.showsValues) this.proceed(kept.game);
  }

  private play(column: number): void {
    const { game } = kept;
    if (game.allows(column)) this.proceed(game.after(column));
    else if (game.turn === "you") this.frame.show(statusOfFull(column));
  }

  private undo(): void {
    if (kept.game.canUndo) this.proceed(kept.game.undone());
  }

  private toggleValues(): void {
    keep({ showsValues: !kept.showsValues });
    this.proceed(kept.game);
  }

  /** The only way to another position, so that no thought about an earlier one outlives it. */
  private proceed(game: Game, reply?: Value): void {
    this.thinker.cancel();
    keep({ game });
    if (game.turn === "over") this.draw(statusOfEnd(game.score));
    else if (game.turn === "grid") {
      this.draw({ headline: "Grid is thinking…" });
      this.ask("move", ([value]) => this.proceed(game.after(value.column), value));
    } else if (kept.showsValues) {
      this.draw(statusOfValues([], reply));
      this.ask("values", (values) => this.draw(statusOfValues(values, reply), values));
    } else this.draw(statusOfTurn(game.played.length, reply));
  }

  private ask(wanted: Question["wanted"], onAnswer: (answer: Answer) => void): void {
    const { game, level, timeLimitMs } = kept;
    this.thinker.ask({ wanted, played: game.played, level, timeLimitMs }, onAnswer);
  }

  private draw(status: Status, values: readonly Value[] = []): void {
    const { game } = kept;
    this.frame.show(status);
    this.board.draw(game, values);
    this.valuesButton.setAttribute("aria-pressed", String(kept.showsValues));
    setAvailable(this.undoButton, game.canUndo);
  }
}

export function mount(element: HTMLElement): () => void {
  const room = new RoomConnectFour(element);
  return () => room.close();
}
