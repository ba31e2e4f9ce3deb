import { bestMoveAsync } from "@grid/play";
import { printable, problemOf } from "@grid/puzzle";
import { scoresAgree } from "@grid/testkit";
import type { PuzzleCall } from "../commands/command.ts";
import { DEFAULT_TIME_LIMIT_MS } from "../commands/compare.ts";
import { readBatch, type Turn } from "../commands/each-case.ts";
import { FAULT, NOT_PROVEN, OK } from "../exit-status.ts";
import { refuseStrayOptions, withItsOptions } from "../flags/strategy-flags.ts";
import { host } from "../puzzles/load-puzzle.ts";
import { note, print, printJson } from "../terminal/output.ts";
import { decimal, duration, grouped, table } from "../terminal/units.ts";
import { type AnyMove, nameLine } from "./line.ts";
import { demandGame } from "./refusals.ts";
import { gameMenuOf, type MoveFlags, moveLimitsOf } from "./strategies.ts";
import { moveProgressLine, recordOf, roughly } from "./verdict.ts";

type CompareCall = PuzzleCall<MoveFlags & { readonly json?: boolean }>;

interface Entry {
  readonly name: string;
  readonly move: AnyMove;
  readonly line: readonly string[];
}

function rowOf({ name, move: { strategy, proven, stoppedBy, score, stats }, line }: Entry): string[] {
  return [
    printable(name === strategy ? name : `${name} (${strategy})`),
    proven ? "proven" : `not proven${stoppedBy ? ` (${stoppedBy})` : ""}`,
    printable(line[0] ?? "-"),
    proven ? decimal(score) : roughly(score),
    grouped(stats.expanded),
    duration(stats.elapsedMs),
  ];
}

async function comparePosition(
  { puzzle, options, flags }: CompareCall,
  { one, label, signal }: Turn,
): Promise<number> {
  const limits = { ...moveLimitsOf(flags), timeLimitMs: flags.timeLimit ?? DEFAULT_TIME_LIMIT_MS, signal };
  const entries: Entry[] = [];
  for (const untuned of gameMenuOf(puzzle).strategies) {
    const strategy = withItsOptions(untuned, flags.strategyOptions);
    try {
      const game = demandGame(problemOf(puzzle, one, options, host));
      const onProgress = moveProgressLine(`${label}${strategy.name}  `);
      const move = await bestMoveAsync(game, { ...limits, strategy, onProgress });
      const line = nameLine(puzzle, game, move);
      entries.push({ name: strategy.name, move, line });
      if (flags.json) printJson({ ...recordOf(puzzle, move, line), strategy: strategy.name });
    } catch (error) {
      if (!(error instanceof Error && error.name === "MisfitError")) throw error;
      note(`${label}${error.message}`);
    }
    if (signal.aborted) break;
  }

  const heading = label ? `${label.trimEnd()}\n` : "";
  if (!flags.json)
    print(
      heading + table([["strategy", "status", "move", "score", "nodes", "time"], ...entries.map(rowOf)], 3),
    );
  const [proof, ...others] = entries.filter(({ move }) => move.proven);
  const rival = others.find(({ move }) => !scoresAgree(move.score, proof.move.score));
  if (!rival) return proof ? OK : NOT_PROVEN;
  const claim = ({ name, move }: Entry): string => `${name} proves ${move.score}`;
  note(
    `${label}the strategies disagree: ${claim(proof)}, but ${claim(rival)}. grid check finds a wrong key or bound`,
  );
  return FAULT;
}

export async function runCompareGame(call: CompareCall): Promise<number> {
  refuseStrayOptions(gameMenuOf(call.puzzle), call.flags.strategyOptions);
  return (await readBatch(call)).each((turn) => comparePosition(call, turn));
}
