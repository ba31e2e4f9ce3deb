import { type GameStrategy, rankMovesAsync } from "@grid/play";
import { printable } from "@grid/puzzle";
import type { PuzzleCall } from "../commands/command.ts";
import type { Turn } from "../commands/each-case.ts";
import { NOT_PROVEN, OK } from "../exit-status.ts";
import type { SolveFlags } from "../flags/solve-flags.ts";
import { note, print, printJson, remark } from "../terminal/output.ts";
import { describeStats } from "../terminal/progress.ts";
import { decimal, table } from "../terminal/units.ts";
import { nameLine, printLine } from "./line.ts";
import { demandGame } from "./refusals.ts";
import { moveLimitsOf } from "./strategies.ts";
import { describeDoubt, jsonScore, moveProgressLine, roughly } from "./verdict.ts";

/** Prints every legal move of a position with its score, the best first. */
export async function rankPosition(
  { puzzle, flags, options }: PuzzleCall<SolveFlags>,
  chosen: GameStrategy,
  { one, problem, label, signal }: Turn,
): Promise<number> {
  const game = demandGame(problem);
  const limits = { ...moveLimitsOf(flags), signal, onProgress: moveProgressLine(label) };
  const ranking = await rankMovesAsync(game, { ...limits, seed: flags.seed, strategy: chosen });
  const { strategy, depth, stoppedBy = null, stats } = ranking;
  const moves = ranking.moves.map(({ score, proven, line, movesLeft = null }) => {
    const actions = nameLine(puzzle, game, { line, strategy });
    return { action: actions[0], score, proven, movesLeft, actions };
  });
  const isProven = moves.every(({ proven }) => proven);
  if (flags.json) {
    const status = isProven ? "optimal" : "feasible";
    const records = moves.map((move) => ({ ...move, score: jsonScore(move.score) }));
    printJson({ puzzle: puzzle.name, strategy, status, moves: records, depth, stoppedBy, stats });
  } else {
    const rows = moves.map(({ action, score, proven }) => [
      printable(action),
      proven ? decimal(score) : `~${roughly(score)}`,
    ]);
    if (label) print(label.trimEnd());
    if (rows.length > 0) print(table(rows, 1));
  }
  if (moves.length === 0) note(`${label}no side has a move: the game is over, or chance moves`);
  else if (flags.show) printLine(puzzle, game, ranking.moves[0].line, { text: one.text, options });
  if (flags.stats) remark(`${label}${strategy}: ${describeStats(stats)}`);
  if (!isProven) note(label + describeDoubt(ranking, flags.depth));
  return isProven ? OK : NOT_PROVEN;
}
