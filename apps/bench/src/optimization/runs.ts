import { type Attempt, attempt, type Order } from "../attempts/attempt.ts";
import type { Instance } from "./instances.ts";

/** What RPID had for each instance, on the reference machine. */
export const REFERENCE_LIMIT_MS = 5000;

export type Run = Instance & Attempt;

export function nameOf({ family, file }: Instance): string {
  return `${family}/${file}`;
}

/** Searches an instance. A claim that its published optimum refutes ends the run. */
export function runOn(instance: Instance, order: Omit<Order, "subject">): Run {
  const [found] = attempt({ ...order, subject: { kind: "instance", file: instance.file } });
  const { optimum } = instance;
  const { status, score = Infinity, bound = -Infinity } = found;
  if (
    status === "infeasible" ||
    score < optimum ||
    bound > optimum ||
    (status === "optimal" && score > optimum)
  )
    throw new Error(`${nameOf(instance)}: expected the optimum ${optimum}, found ${JSON.stringify(found)}`);
  return { ...instance, ...found };
}

/** The sooner of RPID's two proofs, on the reference machine; `Infinity` if it has none. */
export function rpidSeconds({ aStarSeconds = Infinity, cabsSeconds = Infinity }: Instance): number {
  return Math.min(aStarSeconds, cabsSeconds);
}

/** How far a score is above the optimum, in percent. No plan is infinitely far. */
export function percentAbove(optimum: number, score = Infinity): number {
  return 100 * (score / optimum - 1);
}
