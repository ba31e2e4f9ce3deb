import { html } from "../../dom.ts";
import { button, setAvailable, singly } from "../frame/controls.ts";
import type { Game } from "./game.ts";
import type { Value } from "./messages.ts";
import { COLUMNS, ROWS, winningCells } from "./position.ts";
import { bestColumns, type Label, labelOf } from "./wording.ts";

const OWNERS = { you: "yours", grid: "Grid's" };

/** A button that holds a column's stones, above its value. */
class Column {
  readonly element: HTMLElement;
  private readonly column: number;
  private readonly holes = ROWS.map((row) => html("span", { class: "hole", style: `--row: ${row}` }));
  private readonly label = html("span", { class: "worth" });

  constructor(column: number, onChoose: (column: number) => void) {
    this.column = column;
    this.element = button(
      "",
      singly(() => onChoose(column)),
    );
    this.element.append(html("span", { class: "holes" }, ...this.holes.toReversed()), this.label);
  }

  draw(game: Game, winningRows: readonly number[], label: Label | undefined, isBest: boolean): void {
    const { column, element } = this;
    const owners = ROWS.flatMap((row) => game.ownerOf({ column, row }) ?? []);
    for (const [index, hole] of this.holes.entries()) {
      hole.dataset.owner = owners[index] ?? "";
      hole.classList.toggle("is-last", column === game.played.at(-1) && index === owners.length - 1);
      hole.classList.toggle("is-next", index === owners.length);
      hole.classList.toggle("is-winning", winningRows.includes(ROWS[index]));
    }
    const isFull = owners.length === ROWS.length;
    this.label.textContent = label?.lines.join("\n") ?? (isFull ? "full" : String(column));
    this.label.dataset.kind = label?.kind ?? "";
    this.label.classList.toggle("is-best-column", isBest);
    const stones =
      owners.length === 0 ? "empty" : `from the bottom: ${owners.map((side) => OWNERS[side]).join(", ")}`;
    element.setAttribute(
      "aria-label",
      `Column ${column}, ${isFull ? "full, " : ""}${stones}${label ? `; ${isBest ? "the best: " : ""}${label.spoken}` : ""}`,
    );
    setAvailable(element, game.allows(column));
  }
}

export class Board {
  readonly element = html("div", { class: "rack", role: "group", "aria-label": "Board" });
  private readonly columns: readonly Column[];

  constructor(onChoose: (column: number) => void) {
    this.columns = COLUMNS.map((column) => new Column(column, onChoose));
    this.element.append(...this.columns.map(({ element }) => element));
  }

  draw(game: Game, values: readonly Value[]): void {
    const winning = winningCells(game.match.state);
    const best = bestColumns(values);
    for (const [index, column] of COLUMNS.entries()) {
      const rows = winning.filter((cell) => cell.column === column).map(({ row }) => row);
      const value = values.find((other) => other.column === column);
      this.columns[index].draw(
        game,
        rows,
        value && labelOf(value, game.played.length),
        best.includes(column),
      );
    }
  }
}
