import { alphaBeta, autoMove, expectimax, type GameStrategy, type MoveOptions, mcts } from "@grid/play";
import type { Puzzle } from "@grid/puzzle";
import type { GameOnlyFlags } from "../flags/game-flags.ts";
import { type LimitFlags, limitsOf } from "../flags/limit-flags.ts";
import { chooseFrom, type Menu, type StrategyFlags } from "../flags/strategy-flags.ts";

export type MoveFlags = LimitFlags & StrategyFlags & GameOnlyFlags;

export function builtInGameStrategies(seed?: number): GameStrategy[] {
  return [autoMove(), alphaBeta(), expectimax(), mcts({ seed })];
}

export function ownStrategiesOf(plugin: Puzzle): readonly GameStrategy[] {
  return (plugin.strategies ?? []) as readonly unknown[] as readonly GameStrategy[];
}

/** The plug-in's own strategies take the place of built-in ones with the same name. */
function gameStrategiesOf(plugin: Puzzle, seed?: number): GameStrategy[] {
  const own = ownStrategiesOf(plugin);
  return [
    ...builtInGameStrategies(seed).filter(({ name }) => !own.some((other) => other.name === name)),
    ...own,
  ];
}

export function gameMenuOf(plugin: Puzzle, seed?: number): Menu<GameStrategy> {
  return {
    kind: "game",
    strategies: gameStrategiesOf(plugin, seed),
    usual: plugin.defaultStrategy ?? "auto",
  };
}

export function chooseGameStrategy(plugin: Puzzle, flags: StrategyFlags): GameStrategy {
  return chooseFrom(gameMenuOf(plugin, flags.seed), flags.strategy, flags.strategyOptions);
}

export function moveLimitsOf(flags: MoveFlags): MoveOptions {
  const { timeLimitMs, nodeLimit, memoryLimitBytes } = limitsOf(flags);
  return { timeLimitMs, nodeLimit, memoryLimitBytes, maxDepth: flags.depth };
}
