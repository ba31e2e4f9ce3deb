// Output goes straight to the file descriptors. Node's streams take longer to load than a small case to solve.
import { fstatSync, writeSync } from "node:fs";
import type { WriteStream } from "node:tty";
import { printable } from "@grid/puzzle";
import { BROKEN, OK } from "../exit-status.ts";
import { exitWith } from "./exit.ts";

const STDOUT = 1;
const STDERR = 2;
const ERASE_LINE = "\r\x1b[K";
const RETRY_MS = 2;

const terminals: boolean[] = [];
const screens: WriteStream[] = [];
let isProgressShown = false;
let outlivesReader = false;

/** From now on, output that nobody reads is dropped, and the command goes on. */
export function outliveReader(): void {
  outlivesReader = true;
}

export function isTerminal(descriptor: number): boolean {
  terminals[descriptor] ??=
    fstatSync(descriptor).isCharacterDevice() && process.getBuiltinModule("node:tty").isatty(descriptor);
  return terminals[descriptor];
}

/** Node's stream knows a terminal's width and encoding. `process.stdout` is no such stream on a thread. */
export function screen(descriptor: number): WriteStream {
  screens[descriptor] ??= new (process.getBuiltinModule("node:tty").WriteStream)(descriptor);
  return screens[descriptor];
}

/** It waits for a slow reader. One that has seen enough, such as `head`, quietly ends a command with no verdict. */
function write(descriptor: number, text: string | Uint8Array): void {
  if (isTerminal(descriptor)) return void screen(descriptor).write(text);
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
      else if (descriptor === STDERR) return;
      else if (code === "EPIPE" || code === "ECONNRESET") {
        if (outlivesReader) return;
        exitWith(OK);
      } else {
        note(`cannot write the output: ${message}`);
        exitWith(BROKEN);
      }
    }
  }
}

/** Text from users and plug-ins keeps its line breaks, and loses its power over the terminal. */
export function safe(text: string): string {
  return text.replace(/[^\n\t]+/g, printable);
}

export function usesColour(): boolean {
  return isTerminal(STDOUT) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

export function showsProgress(): boolean {
  return isTerminal(STDERR) && process.env.TERM !== "dumb";
}

/** Replaces the progress line. Any other output erases it first. */
export function showProgress(text: string): void {
  if (!showsProgress()) return;
  write(STDERR, ERASE_LINE + printable(text).slice(0, (screen(STDERR).columns || 80) - 1));
  isProgressShown = true;
}

export function eraseProgress(): void {
  if (isProgressShown) write(STDERR, ERASE_LINE);
  isProgressShown = false;
}

/** Prints a line that is already safe. */
export function print(line: string): void {
  eraseProgress();
  write(STDOUT, `${line}\n`);
}

export function printJson(value: unknown): void {
  // JSON leaves C1 controls and invisible characters as they are.
  const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const escapeHidden = (character: string): string =>
    printable(character) === character ? character : character.split("").map(escapeUnit).join("");
  print(JSON.stringify(value).replace(/[^ -~]/gu, escapeHidden));
}

/** Writes to standard error just what it is given. */
export function writeAside(text: string | Uint8Array): void {
  eraseProgress();
  write(STDERR, text);
}

/** Prints a line on standard error. */
export function remark(text: string): void {
  writeAside(`${safe(text)}\n`);
}

export function note(text: string): void {
  remark(`grid: ${text}`);
}

const noted = new Set<string>();

/** For what holds of a whole run, however many cases say it. */
export function noteOnce(text: string): void {
  if (!noted.has(text)) note(text);
  noted.add(text);
}
