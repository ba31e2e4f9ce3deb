import type { Move } from "@grid/game-2048/play";
import { html } from "../../dom.ts";
import type { Game } from "./game.ts";
import { CELLS, type Cell, type Tile } from "./tiles.ts";

/** A shorter stroke is a tap. */
const SWIPE_PIXELS = 24;

function drawCell({ row, column }: Cell): HTMLElement {
  return html("div", { class: "sprite is-empty", style: `--row: ${row}; --column: ${column}` });
}

function drawTile({ row, column, value, from }: Tile): HTMLElement {
  const text = String(value);
  const origin = from ? `--from-row: ${from.row}; --from-column: ${from.column}` : "";
  const style = `--row: ${row}; --column: ${column}; --level: ${Math.log2(
    value,
  )}; --letters: ${text.length}; ${origin}`;
  return html("div", { class: `sprite ${from ? "is-sliding" : "is-appearing"}`, style }, text);
}

function swipeOf(start: PointerEvent, end: PointerEvent): Move | undefined {
  const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
  if (Math.hypot(across, down) < SWIPE_PIXELS) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** The tiles, which a finger or a mouse can swipe. */
export class Board {
  readonly element = html("div", { class: "tiles", role: "img", tabindex: 0 });
  private readonly cells = CELLS.map(drawCell);
  private drawn: readonly Tile[] | undefined = undefined;

  constructor(onSwipe: (move: Move) => void) {
    const { element } = this;
    let start: PointerEvent | undefined;
    element.addEventListener("pointerdown", (event) => {
      start = event;
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointerup", (event) => {
      const move = start?.pointerId === event.pointerId && swipeOf(start, event);
      start = undefined;
      if (move) onSwipe(move);
    });
  }

  draw({ tiles, rows, isOver }: Game, isAnimated: boolean): void {
    if (tiles === this.drawn) return;
    this.drawn = tiles;
    const { element } = this;
    element.replaceChildren(...this.cells, ...tiles.map(drawTile));
    element.classList.toggle("is-animated", isAnimated);
    element.classList.toggle("is-over", isOver);
    const lines = rows.map((row) => row.map((value) => value || "empty").join(", "));
    element.setAttribute("aria-label", `Board, row by row: ${lines.join("; ")}`);
  }
}
