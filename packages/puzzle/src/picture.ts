/** A cell of a drawn board. */
export interface Cell {
  /** What it shows; empty for an empty cell. */
  readonly text: string;
  /** Any whole number. Cells with equal numbers get equal colours. Default: plain. */
  readonly colour?: number;
}

/** A board. */
export interface Panel {
  /** A few words above it. */
  readonly caption?: string;
  /** Its cells, row by row. */
  readonly rows: readonly (readonly Cell[])[];
}

/** A drawn state: plain text, a board, or several boards side by side. */
export type Picture = string | Panel | readonly Panel[];
