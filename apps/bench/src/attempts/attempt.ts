import { fileURLToPath } from "node:url";
import type { Result } from "@grid/search";
import { SCRATCH, time } from "../processes.ts";
import type { Subject } from "./subject.ts";

export interface Order {
  readonly subject: Subject;
  /** The name of a built-in strategy. */
  readonly strategy: string;
  /** For all of the subject's cases together. */
  readonly timeLimitMs?: number;
  readonly nodeLimit?: number;
}

/** The search of one case. Its plan has passed `scorePlan`, and its times leave out start-up and parsing. */
export interface Attempt {
  readonly status: Result<unknown, unknown>["status"];
  /** The strategy that ran, which for `auto` is the one that it picked. */
  readonly strategy: string;
  readonly score?: number;
  readonly bound?: number;
  readonly expanded: number;
  readonly firstPlanMs?: number;
  readonly ms: number;
}

const MAIN = fileURLToPath(new URL("./main.js", import.meta.url));

/**
 * Searches in a process of its own, so that no problem shapes the compiled code of another. It gives an attempt for
 * each case up to the first with no proof, and none if the strategy does not fit.
 */
export function attempt(order: Order): Attempt[] {
  return JSON.parse(time([process.execPath, MAIN, SCRATCH], JSON.stringify(order)).stdout) as Attempt[];
}
