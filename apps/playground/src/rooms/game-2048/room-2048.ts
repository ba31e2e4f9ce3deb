import type { Move } from "@grid/game-2048/play";
import { formatCount, html } from "../../dom.ts";
import type { Status } from "../../wording/statuses.ts";
import { button, figure, labelled, menu, onKeys, setAvailable, singly } from "../frame/controls.ts";
import { Frame } from "../frame/frame.ts";
import { Thinker } from "../thinking/thinker.ts";
import { Board } from "./board.ts";
import type { Game } from "./game.ts";
import { keep, kept, newGame, THINKING_TIMES } from "./kept.ts";
import type { Answer, Question } from "./messages.ts";
import { statusOfEnd, statusOfHint, THINKING, WATCHING, YOUR_MOVE } from "./statuses.ts";
import "./room-2048.css";

const ARROWS = [
  { move: "left", key: "ArrowLeft", sign: "←" },
  { move: "up", key: "ArrowUp", sign: "↑" },
  { move: "down", key: "ArrowDown", sign: "↓" },
  { move: "right", key: "ArrowRight", sign: "→" },
] as const;
/** Moves that come faster than this leave the tiles no time to slide. */
const ANIMATION_MS = 200;

class Room2048 {
  private readonly board = new Board((move) => this.takeOver(move));
  private readonly score = html("dd");
  private readonly moves = html("dd");
  private readonly watchButton = button(
    "",
    singly(() => this.toggleWatching()),
    { class: "primary" },
  );
  private readonly hintButton = button("Hint", () => this.askForHint());
  private readonly previousButton = button(
    "Previous game",
    singly(() => this.turnTo(kept.previous)),
  );
  private readonly arrows = ARROWS.map(({ move, sign }) =>
    button(sign, () => this.takeOver(move), { "aria-label": `Slide ${move}` }),
  );
  private readonly frame: Frame;
  private readonly thinker: Thinker<Question, Answer>;
  private readonly listening = new AbortController();
  private isWatching = false;

  constructor(element: HTMLElement) {
    const figures = html(
      "dl",
      { class: "figures" },
      figure("Score", this.score),
      figure("Moves", this.moves),
    );
    const restartButton = button("New game", () => this.turnTo(newGame()));
    const times = menu(THINKING_TIMES, kept.timeLimitMs, (timeLimitMs) => keep({ timeLimitMs }));
    this.frame = new Frame(
      element,
      "2048",
      [html("div", { class: "table-2048" }, figures, this.board.element)],
      [
        html("div", { class: "buttons" }, this.watchButton, this.hintButton, restartButton),
        html("div", { class: "arrows" }, ...this.arrows),
        html("div", { class: "pair" }, labelled("Thinking time", times), this.previousButton),
        html(
          "p",
          { class: "hint" },
          "Grid plays by expectimax. It does not know where the next tile will land.",
        ),
      ],
    );
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.thinker = new Thinker(worker, (message) => this.frame.showFault(message));
    const keys = new Map(ARROWS.map(({ key, move }) => [key, move]));
    onKeys(keys, (move) => this.takeOver(move), this.listening.signal);
    this.proceed();
  }

  close(): void {
    this.listening.abort();
    this.thinker.close();
  }

  /** Puts the current game aside, unless it has no move to lose. */
  private turnTo(game: Game | undefined): void {
    if (!game) return;
    const other = game === kept.previous ? undefined : kept.previous;
    keep({ game, previous: kept.game.moves > 0 ? kept.game : other });
    this.isWatching = false;
    this.proceed();
  }

  private toggleWatching(): void {
    this.isWatching = !this.isWatching;
    this.proceed();
  }

  private takeOver(move: Move): void {
    this.isWatching = false;
    if (kept.game.allows(move)) kept.game.play(move);
    this.proceed();
  }

  private askForHint(): void {
    if (kept.game.isOver) return;
    this.isWatching = false;
    this.draw(THINKING);
    this.ask((answer) => this.draw(statusOfHint(answer), answer.move));
  }

  /** Follows every change, so that no thought about an earlier position outlives it. */
  private proceed(): void {
    const { game } = kept;
    keep({ game });
    this.thinker.cancel();
    this.isWatching &&= !game.isOver;
    if (!this.isWatching) {
      this.draw(game.isOver ? statusOfEnd(game) : YOUR_MOVE);
      return;
    }
    this.draw(WATCHING);
    this.ask(({ move }) => {
      game.play(move);
      this.proceed();
    });
  }

  private ask(onAnswer: (answer: Answer) => void): void {
    this.thinker.ask({ rows: kept.game.rows, timeLimitMs: kept.timeLimitMs }, onAnswer);
  }

  private draw(status: Status, hint?: Move): void {
    const { game, timeLimitMs } = kept;
    this.frame.show(status);
    this.board.draw(game, !this.isWatching || timeLimitMs >= ANIMATION_MS);
    this.score.textContent = formatCount(game.score);
    this.moves.textContent = formatCount(game.moves);
    this.watchButton.textContent = this.isWatching ? "Pause" : "Watch Grid play";
    for (const element of [this.watchButton, this.hintButton]) setAvailable(element, !game.isOver);
    setAvailable(this.previousButton, kept.previous !== undefined);
    for (const [index, { move }] of ARROWS.entries()) {
      setAvailable(this.arrows[index], this.isWatching || game.allows(move));
      this.arrows[index].classList.toggle("primary", move === hint);
    }
  }
}

export function mount(element: HTMLElement): () => void {
  const room = new Room2048(element);
  return () => room.close();
}
