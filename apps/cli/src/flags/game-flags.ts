import { Failure } from "../failure.ts";

export const SIDES = ["first", "second", "max", "min", "both", "none"] as const;
export type Side = (typeof SIDES)[number];

const GAME_STRATEGIES: readonly unknown[] = ["alpha-beta", "expectimax", "mcts"];

/** What only a game can be asked. */
export interface GameOnlyFlags {
  readonly strategy?: string;
  readonly depth?: number;
  readonly seed?: number;
  readonly allMoves?: boolean;
}

/** For when no case can be parsed, so that the user hears of the input and not of a flag. */
export function asksForGame({ strategy, depth, seed, allMoves }: GameOnlyFlags): boolean {
  return (depth ?? seed ?? allMoves) !== undefined || GAME_STRATEGIES.includes(strategy);
}

export function refuseGameFlags(puzzleName: string, flags: GameOnlyFlags): void {
  if (flags.depth !== undefined) throw new Failure(`--depth is for games, but ${puzzleName} is a puzzle`);
  if (flags.allMoves) throw new Failure(`--all-moves is for games, but ${puzzleName} is a puzzle. Try --all`);
}
