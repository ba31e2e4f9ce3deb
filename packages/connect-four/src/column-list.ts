/**
 * A list of different columns. Each is made once and then shared, so a search allocates none, and `candidates` need
 * not write to its state. There are 13,700 at most.
 */
export class ColumnList {
  readonly columns: readonly number[];
  private readonly longer: (ColumnList | undefined)[] = Array.from({ length: 8 }, () => undefined);

  constructor(columns: readonly number[]) {
    this.columns = columns;
  }

  /** This list with one more column at its end. */
  and(column: number): ColumnList {
    return this.longer[column] ?? this.extend(column);
  }

  private extend(column: number): ColumnList {
    const list = new ColumnList([...this.columns, column]);
    this.longer[column] = list;
    return list;
  }
}

export const NO_COLUMNS: ColumnList = /* @__PURE__ */ new ColumnList([]);
