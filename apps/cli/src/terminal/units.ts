/** 1234567 is "1,234,567". `toLocaleString` would load locale data, which slows the start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** 1234567 is "1.23M". */
export function compact(count: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, count)) / 3));
  return power === 0
    ? String(Math.round(count))
    : `${Number((count / 1000 ** power).toPrecision(3))}${" kMGT"[power]}`;
}

/** 0.01234 is "1.23%". */
export function percent(share: number): string {
  return `${Number((100 * share).toPrecision(3))}%`;
}

/** 661.6000000000001 is "661.6". A score that is not within rounding of a short decimal keeps every digit. */
export function decimal(score: number): string {
  const short = Number(score.toPrecision(11));
  const isRounding = !Number.isInteger(score) && Math.abs(score - short) <= 2 ** -46 * Math.abs(score);
  return String(isRounding ? short : score);
}

export function duration(milliseconds: number): string {
  return milliseconds < 1000
    ? `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
}

/** Pads columns to equal width. Those from `firstRightAligned` on are aligned right. */
export function table(rows: readonly (readonly string[])[], firstRightAligned = Infinity): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column >= firstRightAligned ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
