import type { Random } from "@grid/puzzle";
import { WORK_PER_MOVE } from "../explore.ts";
import { shortenWays } from "../ways.ts";
import type { GameGraph, Position } from "./game-graph.ts";

// How much of the budget is spent by the end of each phase.
const AFTER_OPENING = 0.1;
const AFTER_ENDGAMES = 0.75;
const AFTER_TWINS = 0.95;
const PLAYS = 48;
/** The most that one random play may take of the budget. */
const PLAY_SHARE = 0.1;
const TWINS = 200;

/** Explores a game's opening, the ends of random plays, and what follows states of equal key. */
export class GameExplorer<State, Action> {
  private readonly graph: GameGraph<State, Action>;
  private readonly random: Random;
  private readonly maxMoves: number;

  constructor(graph: GameGraph<State, Action>, random: Random, maxMoves: number) {
    this.graph = graph;
    this.random = random;
    this.maxMoves = maxMoves;
  }

  /** Returns whether every reachable state was seen. */
  run(): boolean {
    const [root] = this.graph.positions;
    if (!root) return false;
    if (this.spread(root, AFTER_OPENING)) return true;
    for (let play = 0; play < PLAYS && this.canGoOn(AFTER_ENDGAMES); play++) {
      const path = this.playOut(root, play % 4 !== 3);
      this.climb(path, this.shareUpTo(AFTER_ENDGAMES, PLAYS - play));
    }
    this.compareTwins();
    const isWhole = this.spread(root, 1);
    shortenWays(root);
    return isWhole;
  }

  private spent(): number {
    const { moves, probe, footprint } = this.graph;
    return Math.max(Math.max(moves, probe.work / WORK_PER_MOVE) / this.maxMoves, footprint.share);
  }

  private canGoOn(until: number): boolean {
    return this.graph.findings.size === 0 && this.spent() < until;
  }

  /** Where the first of some equal tasks must stop, for all to be done by `until`. */
  private shareUpTo(until: number, tasks: number): number {
    return this.spent() + (until - this.spent()) / tasks;
  }

  /** Breadth-first from a position. It returns whether it saw all that the position leads to. */
  private spread(
    start: Position<State, Action>,
    until: number,
    done = new Set<Position<State, Action>>(),
  ): boolean {
    const queue = new Set([start]);
    for (const position of queue) {
      done.add(position);
      for (const [index, edge] of position.edges.entries()) {
        const to = edge?.to ?? (this.canGoOn(until) ? this.graph.follow(position, index) : undefined);
        if (!to) return false;
        if (!done.has(to)) queue.add(to);
      }
    }
    return true;
  }

  /** Futures are known exactly only near the end of a game, so a sample explores back from one. */
  private climb(path: readonly Position<State, Action>[], until: number): void {
    const done = new Set<Position<State, Action>>();
    for (const position of path.toReversed()) if (!this.spread(position, until, done)) return;
  }

  /** Random play mostly ends early, by a blunder. Play that `lingers` ends only when it must, in a small endgame. */
  private playOut(root: Position<State, Action>, lingers: boolean): Position<State, Action>[] {
    const path = [root];
    const until = Math.min(AFTER_ENDGAMES, this.spent() + PLAY_SHARE);
    // Moves that have been made before cost nothing, so the budget alone would not end a cycle.
    const longest = PLAY_SHARE * Math.min(this.maxMoves, this.graph.moves / this.spent());
    for (let at = root; at.turn !== "over" && path.length <= longest; path.push(at)) {
      const { length } = at.choices;
      const first = this.random.integer(0, length - 1);
      let next: Position<State, Action> | undefined;
      for (let tried = 0; tried < length && (!next || (lingers && next.turn === "over")); tried++) {
        next = this.canGoOn(until) ? this.graph.follow(at, (first + tried) % length) : undefined;
        if (!next) return path;
      }
      at = next as Position<State, Action>;
    }
    return path;
  }

  /** Looks a little way beyond states that share a key, first where one of them is a finished game. */
  private compareTwins(): void {
    const isOver = ({ turn }: Position<State, Action>): boolean => turn === "over";
    const open = this.graph
      .keyGroups()
      .filter((group) => group.some(({ edges }) => edges.includes(undefined)));
    const twins = open
      .map((group) => ({
        group,
        rank: Number(!group.some(isOver)),
        luck: this.random.integer(0, open.length),
      }))
      .sort((a, b) => a.rank - b.rank || a.luck - b.luck)
      .flatMap(({ group }) => group.filter((position) => !isOver(position)).slice(-2))
      .slice(0, TWINS);
    for (const [index, twin] of twins.entries())
      this.spread(twin, this.shareUpTo(AFTER_TWINS, twins.length - index));
  }
}
