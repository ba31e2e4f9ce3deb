import { seededRandom } from "@grid/puzzle";
import { DEFAULT_MEMORY_BYTES } from "@grid/search/split";
import { describe, finish, underLimits } from "@grid/search/toolkit";
import type { CheckOptions } from "../check-problem.ts";
import { type Finding, Findings, type Report } from "../report.ts";
import type { CheckableGame } from "./checkable-game.ts";
import { GameExplorer } from "./explore-game.ts";
import { gameFutures, orderOf } from "./game-futures.ts";
import { GameGraph } from "./game-graph.ts";
import {
  checkAverages,
  checkBound,
  checkBoundsAgree,
  checkCandidates,
  checkEnding,
  checkKeyFutures,
  checkKeyTurns,
} from "./game-laws.ts";
import { GameProbe } from "./game-probe.ts";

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

function faultsOfShape<State, Action>(game: CheckableGame<State, Action>): Finding<Action>[] {
  const faults: Finding<Action>[] = [];
  const demand = (holds: boolean, method: string, expected: string, found: unknown): void => {
    if (holds) return;
    const message = `it must be ${expected}, but is ${describe(found)}`;
    faults.push({ method, message, actions: [], values: [expected, describe(found)] });
  };
  demand(typeof game === "object" && game !== null, "game", "an object", game);
  if (faults.length > 0) return faults;
  const { alwaysEnds = false, stateBytes = 0 } = game;
  demand("initial" in game, "initial", "a state", undefined);
  for (const name of [...REQUIRED, ...OPTIONAL.filter((optional) => game[optional] !== undefined)])
    demand(typeof game[name] === "function", name, "a function", game[name]);
  demand(typeof alwaysEnds === "boolean", "alwaysEnds", "true or false", alwaysEnds);
  demand(Number.isFinite(stateBytes) && stateBytes >= 0, "stateBytes", "a number, 0 or more", stateBytes);
  return faults;
}

/** Holds the game's promises against the futures that were seen. */
function checkLaws(graph: GameGraph<unknown, unknown>): {
  bounds: number;
  keys: number;
  bestScore: number | undefined;
} {
  const { findings } = graph;
  const { game } = graph.probe;
  const ordering = orderOf(graph);
  const futures = gameFutures(graph, ordering);
  const groups = graph.keyGroups();
  if (game.alwaysEnds) checkEnding(graph, ordering);
  checkAverages(graph, futures);
  if (game.candidates) checkCandidates(graph, futures);
  checkKeyTurns(graph, groups);
  checkKeyFutures(graph, groups, futures);

  const bounded = new Set<number>();
  for (const [method, favoured] of [
    ["atLeast", "min"],
    ["atMost", "max"],
  ] as const) {
    if (!game[method]) continue;
    checkBound(graph, method, futures, bounded);
    if (game.alwaysEnds || findings.lengthFor(method) < Infinity) continue;
    const how = ` if both sides play for ${favoured}. Without alwaysEnds, a bound must hold however they play`;
    checkBound(graph, method, gameFutures(graph, ordering, { favoured }), bounded, how);
  }
  // These two cannot tell which member is at fault, so they give way to any finding that can.
  if (findings.size === 0) checkBoundsAgree(graph, futures);
  if (findings.size === 0 && groups.length > 0 && (game.atLeast || game.atMost)) {
    const trusting = gameFutures(graph, ordering, { trustsBounds: true });
    checkKeyFutures(graph, groups, trusting, "if atLeast and atMost are right, ");
  }
  const bestScore = futures.low[0] === futures.high[0] ? futures.low[0] + 0 : undefined;
  return { bounds: bounded.size, keys: groups.flat().length, bestScore };
}

/**
 * Looks for broken promises in a game: equal keys with different turns or futures, probabilities that are negative or
 * do not sum to 1, a method that changes its state or is not deterministic, a misused `spare`, a bad `turn`, `NaN`,
 * and a wrong `atLeast`, `atMost`, `candidates`, `forcing` or `alwaysEnds`. A large game is sampled, by its opening and the
 * endgames of random play. Every finding rests on real moves, so a sound game has none.
 *
 * @example
 * ```ts
 * import { checkGame } from "@grid/testkit";
 *
 * const { findings } = checkGame({
 *   initial: { matches: 4, isMine: true },
 *   turn: ({ isMine }) => (isMine ? "max" : "min"),
 *   actions: ({ matches }) => [1, 2, 3].filter((taken) => taken <= matches),
 *   apply: ({ matches, isMine }, taken) => ({ matches: matches - taken, isMine: !isMine }),
 *   value: ({ isMine }) => (isMine ? -1 : 1),
 *   key: ({ matches }) => matches,
 * });
 * console.log(findings[0].message);
 * // → two states have equal keys, but min moves in the first, and max in the second
 * ```
 */
export function checkGame<State, Action>(
  game: CheckableGame<State, Action>,
  options: CheckOptions = {},
): Report<Action> {
  const { memoryLimitBytes = DEFAULT_MEMORY_BYTES } = options;
  const unseen = { exhaustive: false, states: 0, moves: 0, bounds: 0, keys: 0, dominances: 0 };
  const faults = faultsOfShape(game);
  if (faults.length > 0) return { findings: faults, coverage: unseen };
  // A search that does nothing runs `prepare`. No method may be called if that was cut short.
  const { stoppedBy } = finish(underLimits(game, { memoryLimitBytes }, function* () {}));
  if (stoppedBy !== undefined) return { findings: [], coverage: unseen };

  const random = seededRandom(options.seed ?? 1);
  const findings = new Findings<Action>();
  const graph = new GameGraph(new GameProbe(game, random), findings, memoryLimitBytes);
  const exhaustive = new GameExplorer(graph, random, options.maxMoves ?? 30_000).run();
  const seen = { ...unseen, exhaustive, states: graph.positions.length, moves: graph.moves };
  // If moves cannot be trusted, neither can futures.
  if (findings.size > 0) return { findings: findings.list(), coverage: seen };

  const { bestScore, ...compared } = checkLaws(graph as GameGraph<unknown, unknown>);
  return { findings: findings.list(), coverage: { ...seen, ...compared }, bestScore };
}
