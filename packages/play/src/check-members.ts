import { ProblemError } from "@grid/search";
import { describe, type Misspellings, warnOfMisspellings } from "@grid/search/toolkit";
import type { Game } from "./game.ts";

const REQUIRED = ["turn", "actions", "apply", "value"] as const;
const OPTIONAL = [
  "step",
  "probability",
  "estimate",
  "key",
  "atLeast",
  "atMost",
  "candidates",
  "prepare",
] as const;

const MISSPELT: Misspellings = {
  estimate: ["evaluate", "evaluation", "heuristic"],
  step: ["cost", "reward"],
  key: ["hash", "stateKey"],
  "maxDepth, in the options": ["maxDepth"],
};

function demand(holds: boolean, member: string, expected: string, found: unknown): void {
  if (!holds)
    throw new ProblemError(member, `a game's ${member} must be ${expected}, but is ${describe(found)}`);
}

/** Refuses what the types would have refused, for callers who have none. */
export function checkMembers<State, Action>(game: Game<State, Action>): void {
  if (typeof game !== "object" || game === null)
    throw new ProblemError("game", `a game must be an object, but is ${describe(game)}`);
  const { alwaysEnds = false, stateBytes = 0 } = game;
  demand("initial" in game, "initial", "a state", undefined);
  for (const name of REQUIRED) demand(typeof game[name] === "function", name, "a function", game[name]);
  for (const name of OPTIONAL)
    demand(game[name] === undefined || typeof game[name] === "function", name, "a function", game[name]);
  warnOfMisspellings(game, "game's", MISSPELT);
  // The plural is what a strategy calls. Passing over it would make every outcome equally likely.
  const isMisspelt = "probabilities" in game && game.probability === undefined;
  demand(!isMisspelt, "probability", "given under that name, for one move at a time", undefined);
  demand(typeof alwaysEnds === "boolean", "alwaysEnds", "true or false", alwaysEnds);
  demand(Number.isFinite(stateBytes) && stateBytes >= 0, "stateBytes", "a number, 0 or more", stateBytes);
}
