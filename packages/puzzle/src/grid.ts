/** A row and a column, each from 0. */
export type Position = [row: number, column: number];

/** A rectangle of cells. */
export interface Grid<Value> {
  /** How many rows it has. */
  readonly height: number;
  /** How many columns it has. */
  readonly width: number;
  /** Its cells, row by row. */
  readonly rows: readonly (readonly Value[])[];
  /** A cell, or `undefined` outside the grid. */
  at(row: number, column: number): Value | undefined;
  /** The one place of a value. It throws an `InputError` if there is none, or a second. */
  find(value: Value): Position;
  /** Every place of a value, in reading order. */
  findAll(value: Value): Position[];
}
