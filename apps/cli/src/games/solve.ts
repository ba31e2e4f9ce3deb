import { bestMoveAsync, type GameStrategy } from "@grid/play";
import type { PuzzleCall } from "../commands/command.ts";
import { readBatch, type Turn } from "../commands/each-case.ts";
import { NOT_PROVEN, OK } from "../exit-status.ts";
import type { SolveFlags } from "../flags/solve-flags.ts";
import { note, noteOnce, print, printJson, remark } from "../terminal/output.ts";
import { describeStats } from "../terminal/progress.ts";
import { decimal } from "../terminal/units.ts";
import { rankPosition } from "./all-moves.ts";
import { nameLine, printLine } from "./line.ts";
import { demandGame, refusePuzzleFlags } from "./refusals.ts";
import { chooseGameStrategy, moveLimitsOf, ownStrategiesOf } from "./strategies.ts";
import { describeDoubt, moveProgressLine, recordOf } from "./verdict.ts";

type SolveCall = PuzzleCall<SolveFlags>;

/** With nothing else to choose a strategy, a seed is that of `mcts`. */
function chooseStrategy({ puzzle, flags }: SolveCall): GameStrategy {
  const isSeedAlone =
    flags.seed !== undefined && !flags.allMoves && Object.keys(flags.strategyOptions ?? {}).length === 0;
  return chooseGameStrategy(puzzle, {
    ...flags,
    strategy: flags.strategy ?? (isSeedAlone ? "mcts" : undefined),
  });
}

async function solvePosition(
  { puzzle, flags, options }: SolveCall,
  strategy: GameStrategy,
  { one, problem, label, signal }: Turn,
): Promise<number> {
  const game = demandGame(problem);
  const onProgress = moveProgressLine(label);
  const move = await bestMoveAsync(game, {
    ...moveLimitsOf(flags),
    seed: flags.seed,
    strategy,
    signal,
    onProgress,
  });
  const walksLine = flags.json || ownStrategiesOf(puzzle).includes(strategy);
  const names = walksLine ? nameLine(puzzle, game, move) : [];
  if (flags.json) printJson(recordOf(puzzle, move, names));
  else print(decimal(move.score));
  if (flags.show) printLine(puzzle, game, move.line, { text: one.text, options });
  if (flags.stats) remark(`${label}${move.strategy}: ${describeStats(move.stats)}`);
  if (!move.proven) note(label + describeDoubt(move, flags.depth));
  for (const hint of move.hints ?? []) noteOnce(hint);
  return move.proven ? OK : NOT_PROVEN;
}

export async function runSolveGame(call: SolveCall): Promise<number> {
  refusePuzzleFlags(call);
  const strategy = chooseStrategy(call);
  const batch = await readBatch(call);
  const absent = {
    score: null,
    proven: false,
    action: null,
    actions: null,
    depth: null,
    stoppedBy: null,
    stats: null,
  };
  const holdPlace = (): void =>
    call.flags.json
      ? printJson({ puzzle: call.puzzle.name, strategy: strategy.name, status: "unknown", ...absent })
      : print("unknown");
  const work = call.flags.allMoves ? rankPosition : solvePosition;
  return batch.each((turn) => work(call, strategy, turn), holdPlace);
}
