import { Match, type MoveOptions, Player } from "@grid/play";
import type { DrawnCase, Puzzle } from "@grid/puzzle";
import type { AnyGame } from "../puzzles/is-game.ts";
import { type AnyMatch, type AnyMove, demandLegal } from "./line.ts";
import { chooseGameStrategy, type MoveFlags, moveLimitsOf } from "./strategies.ts";
import { moveProgressLine } from "./verdict.ts";

/** A move's time when no limit is given. Alone, a game may have thousands of moves. */
export const DEFAULT_MOVE_MS = { againstPerson: 1000, alone: 20 } as const;

export type PlayFlags = MoveFlags & Pick<MoveOptions, "tolerance" | "stopAt">;

/** All that `grid play` was asked to play. */
export interface Contest {
  readonly plugin: Puzzle;
  readonly game: AnyGame;
  readonly drawn: DrawnCase;
  readonly flags: PlayFlags;
  readonly signal: AbortSignal;
}

/** Grid's part in one game. Its table lasts from move to move, and no longer, so that the seed alone decides a game. */
export class Engine {
  private readonly contest: Contest;
  private readonly player: Player<unknown, unknown>;
  private readonly hasLimit: boolean;

  constructor(contest: Contest, seed: number) {
    const { plugin, game, flags, signal } = contest;
    const strategy = chooseGameStrategy(plugin, { ...flags, seed });
    this.contest = contest;
    this.hasLimit = (flags.timeLimit ?? flags.nodeLimit ?? flags.depth) !== undefined;
    this.player = new Player(game, { ...moveLimitsOf(flags), stopAt: flags.stopAt, strategy, signal });
  }

  /** Starts a match, after running the game's `prepare` with progress. It gives none if a signal ends that. */
  async start(seed: number): Promise<AnyMatch | undefined> {
    const { game, signal } = this.contest;
    const onlyPrepare = {
      maxDepth: 0,
      timeLimitMs: Infinity,
      nodeLimit: Infinity,
      onProgress: moveProgressLine(),
    };
    if (game.prepare) await this.player.bestMoveAsync(game.initial, onlyPrepare);
    return signal.aborted ? undefined : new Match(game, { seed });
  }

  /** A legal move for the side whose turn it is. `defaultMs` holds if the user gave no limit. */
  async think(match: AnyMatch, defaultMs: number, options: MoveOptions): Promise<AnyMove> {
    const changes = this.hasLimit ? options : { ...options, timeLimitMs: defaultMs };
    const move = await this.player.bestMoveAsync(match.state, changes);
    demandLegal(match, move.action, move.strategy);
    return move;
  }
}
