import { alphaBeta, autoMove, expectimax, type GameStrategy, type MoveOptions, mcts } from "@grid/play";
import type { Puzzle } from "@grid/puzzle";
import { Failure } from "../failure.ts";
import type { GameOnlyFlags } from "../flags/game-flags.ts";
import { type LimitFlags, limitsOf } from "../flags/limit-flags.ts";
import { flagOf } from "../flags/option-flags.ts";
import type { StrategyFlags } from "../flags/strategy-flags.ts";
import { suggest } from "../suggest.ts";

export type MoveFlags = LimitFlags & StrategyFlags & GameOnlyFlags;

export function builtInGameStrategies(seed?: number): GameStrategy[] {
  return [autoMove(), alphaBeta(), expectimax(), mcts({ seed })];
}

export function ownStrategiesOf(plugin: Puzzle): readonly GameStrategy[] {
  return (plugin.strategies ?? []) as readonly unknown[] as readonly GameStrategy[];
}

/** The plug-in's own strategies take the place of built-in ones with the same name. */
export function gameStrategiesOf(plugin: Puzzle, seed?: number): GameStrategy[] {
  const own = ownStrategiesOf(plugin);
  return [
    ...builtInGameStrategies(seed).filter(({ name }) => !own.some((other) => other.name === name)),
    ...own,
  ];
}

export function refuseStrategyOptions({ strategyOptions = {} }: StrategyFlags): void {
  const [stray] = Object.keys(strategyOptions);
  if (stray !== undefined) throw new Failure(`${flagOf(stray)} is for a puzzle's strategy, not a game's`);
}

export function chooseGameStrategy(plugin: Puzzle, { strategy, seed }: GameOnlyFlags): GameStrategy {
  const strategies = gameStrategiesOf(plugin, seed);
  const name = strategy ?? plugin.defaultStrategy ?? "auto";
  const chosen = strategies.find((candidate) => candidate.name === name);
  if (chosen) return chosen;
  const names = strategies.map((other) => other.name);
  throw new Failure(`there is no strategy for games called "${name}". ${suggest(name, names)}`);
}

export function moveLimitsOf(flags: MoveFlags): MoveOptions {
  const { timeLimitMs, nodeLimit, memoryLimitBytes } = limitsOf(flags);
  return { timeLimitMs, nodeLimit, memoryLimitBytes, maxDepth: flags.depth };
}
