import { printable } from "@grid/puzzle";
import { OK } from "../exit-status.ts";

const ERASE_LINE = "\r\x1b[K";

let isProgressShown = false;

/** Text from users and plug-ins keeps its line breaks, and loses its power over the terminal. */
export function safe(text: string): string {
  return text.replace(/[^\n\t]+/g, printable);
}

export function usesColour(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

export function showsProgress(): boolean {
  return process.stderr.isTTY === true && process.env.TERM !== "dumb";
}

/** Replaces the progress line. Any other output erases it first. */
export function showProgress(text: string): void {
  if (!showsProgress()) return;
  process.stderr.write(ERASE_LINE + printable(text).slice(0, (process.stderr.columns || 80) - 1));
  isProgressShown = true;
}

export function eraseProgress(): void {
  if (isProgressShown) process.stderr.write(ERASE_LINE);
  isProgressShown = false;
}

/** Prints a line that is already safe. */
export function print(line: string): void {
  eraseProgress();
  process.stdout.write(`${line}\n`);
}

export function printJson(value: unknown): void {
  // JSON leaves C1 controls and invisible characters as they are.
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(
    JSON.stringify(value).replace(/[\p{Cc}\p{Cf}]/gu, (character) =>
      character.split("").map(escapeUnit).join(""),
    ),
  );
}

/** Prints a line on standard error. */
export function remark(text: string): void {
  eraseProgress();
  process.stderr.write(`${safe(text)}\n`);
}

export function note(text: string): void {
  remark(`grid: ${text}`);
}

/** Waits while a slow reader catches up, so that output does not pile up in memory. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await new Promise((resolve) => process.stdout.once("drain", resolve));
}

/** A reader that has seen enough, such as `head`, ends the command quietly. */
export function watchOutput(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") note(`cannot write the output: ${error.message}`);
    process.exit(error.code === "EPIPE" ? OK : 4);
  });
  process.stderr.on("error", () => undefined);
}

/** Exits once the output is out, whatever timers or sockets a plug-in has left open. */
export function exitWith(status: number): void {
  eraseProgress();
  process.exitCode = status;
  process.stderr.write("", () => process.stdout.write("", () => process.exit(status)));
}
