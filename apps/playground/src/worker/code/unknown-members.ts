import type { Game } from "@grid/play";
import type { Problem } from "@grid/search";

/** Records, so that the compiler notices a member that is missing here. */
const KNOWN = {
  problem: {
    objective: true,
    initial: true,
    actions: true,
    apply: true,
    step: true,
    value: true,
    isGoal: true,
    maxDepth: true,
    key: true,
    bound: true,
    dominance: true,
    undoes: true,
    backward: true,
    reversible: true,
    prepare: true,
    stateBytes: true,
  } satisfies Record<keyof Problem<unknown, unknown>, true>,
  game: {
    initial: true,
    turn: true,
    actions: true,
    apply: true,
    value: true,
    step: true,
    probability: true,
    estimate: true,
    key: true,
    atLeast: true,
    atMost: true,
    candidates: true,
    alwaysEnds: true,
    forcing: true,
    countsMoves: true,
    prepare: true,
    stateBytes: true,
  } satisfies Record<keyof Game<unknown, unknown>, true>,
};

/** Names the functions that Grid will never call, as the types would have. A class may well have methods of its own. */
export function warningOfUnknownMembers(subject: object, kind: keyof typeof KNOWN): string | undefined {
  if (![Object.prototype, null].includes(Object.getPrototypeOf(subject))) return undefined;
  const known = Object.keys(KNOWN[kind]);
  const unknown = Object.entries(Object.getOwnPropertyDescriptors(subject))
    .filter(([name, { value }]) => typeof value === "function" && !known.includes(name))
    .map(([name]) => `"${name}"`);
  if (unknown.length === 0) return undefined;
  const names = new Intl.ListFormat("en", { type: "disjunction" }).format(unknown);
  return `Grid does not know ${names}, and never calls ${unknown.length === 1 ? "it" : "them"}. A ${kind}'s members are ${known.join(", ")}.`;
}
