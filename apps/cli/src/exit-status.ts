export const OK = 0;
/** Proven to have no solution, or a check found a fault. */
export const FAULT = 1;
export const BAD_INPUT = 2;
export const NOT_PROVEN = 3;
/** A plug-in, worker or server failed. */
export const BROKEN = 4;
/** Stopped by a signal. The process exits with that signal's own status, which for Ctrl-C is this one. */
export const INTERRUPTED = 130;

const GRAVEST_FIRST = [INTERRUPTED, BAD_INPUT, BROKEN, NOT_PROVEN, FAULT, OK];

export function graver(a: number, b: number): number {
  return GRAVEST_FIRST.indexOf(a) < GRAVEST_FIRST.indexOf(b) ? a : b;
}
