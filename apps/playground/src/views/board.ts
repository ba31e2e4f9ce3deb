import { html } from "../dom.ts";
import type { Scene, Sprite } from "../scenes/scene.ts";

const LARGE_SIZE = 10;

/** Keeps one element for each sprite, and leaves the motion to CSS. */
export class BoardView {
  private readonly board: HTMLElement;
  private readonly elements = new Map<string, HTMLElement>();
  private size = 1;

  constructor(board: HTMLElement) {
    this.board = board;
  }

  open({ size, rows, exit }: Scene): void {
    const { board } = this;
    this.size = size ?? 1;
    this.elements.clear();
    board.replaceChildren();
    board.hidden = size === undefined;
    board.classList.toggle("is-large", this.size >= LARGE_SIZE);
    board.classList.toggle("has-exit", exit !== undefined);
    board.style.cssText = `--size: ${this.size}; --rows: ${rows ?? this.size}; --exit: ${exit ?? 0}`;
  }

  draw(sprites: readonly Sprite[]): void {
    const present = new Set(sprites.map(({ id }) => id));
    for (const [id, element] of this.elements) if (!present.has(id)) element.classList.add("is-gone");
    for (const sprite of sprites) this.place(sprite);
    const shown = sprites.filter(({ marks, text }) => text && !marks?.includes("gone"));
    const places = shown.map(
      ({ text, cell }) =>
        `${text} at row ${Math.floor(cell / this.size) + 1}, column ${(cell % this.size) + 1}`,
    );
    this.board.setAttribute(
      "aria-label",
      this.size < LARGE_SIZE ? `Board: ${places.join("; ")}` : `Board with ${shown.length} pieces`,
    );
  }

  private place({ id, cell, text, hue = 0, width = 1, height = 1, angle = 0, marks = [] }: Sprite): void {
    const element = this.elements.get(id) ?? this.board.appendChild(html("div"));
    const values = {
      row: Math.floor(cell / this.size),
      column: cell % this.size,
      width,
      height,
      hue,
      angle,
      letters: text.length || 1,
    };
    this.elements.set(id, element);
    element.textContent = text;
    element.className = ["sprite", ...marks.map((mark) => `is-${mark}`)].join(" ");
    element.style.cssText = Object.entries(values)
      .map(([name, value]) => `--${name}: ${value}`)
      .join("; ");
  }
}
