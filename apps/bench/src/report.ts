/** Prints a ratio or an amount beside its target. A miss is a figure to publish, not an error. */
export function target(
  work: string,
  measured: number,
  goal: { atLeast?: number; atMost?: number },
  detail: string,
): void {
  const isMet = measured >= (goal.atLeast ?? -Infinity) && measured <= (goal.atMost ?? Infinity);
  const wanted = goal.atLeast === undefined ? `at most ${goal.atMost}` : `at least ${goal.atLeast}`;
  console.log(
    `${isMet ? "met   " : "MISSED"} ${work}: ${Number(measured.toPrecision(3))}, ${wanted} (${detail})`,
  );
}

/** Prints a figure that has no target. */
export function figure(work: string, measured: number, detail: string): void {
  console.log(`       ${work}: ${Number(measured.toPrecision(3))} (${detail})`);
}

/** A wrong result makes any figure worthless, so it ends the run. */
export function demandEqual(work: string, found: readonly unknown[], expected: readonly unknown[]): void {
  if (found.join() !== expected.join())
    throw new Error(`${work}: expected ${expected.join()}, found ${found.join()}`);
}

export function seconds(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(mean(values.map(Math.log)));
}

export function header(names: readonly string[]): void {
  row(names);
  row(names.map(() => "---"));
}

export function row(cells: readonly unknown[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}
