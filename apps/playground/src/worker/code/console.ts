import { format, inspect } from "node-inspect-extracted";

/** Makes `console` give `write` what Node would print, so that the manual's outputs hold here too. */
export function redirectConsole(write: (message: string) => void): void {
  const log = (...values: unknown[]): void => write(format(...values));
  const timers = new Map<string, number>();
  const timeLog = (label = "default"): void =>
    log(`${label}: ${(performance.now() - (timers.get(label) ?? Number.NaN)).toFixed(1)}ms`);
  Object.assign(console, {
    log,
    info: log,
    debug: log,
    warn: log,
    error: log,
    table: log,
    dir: (value: unknown, options?: object) => write(inspect(value, options)),
    assert: (holds: unknown, ...values: unknown[]) => holds || log("Assertion failed", ...values),
    time: (label = "default") => timers.set(label, performance.now()),
    timeLog,
    timeEnd: timeLog,
  });
}
