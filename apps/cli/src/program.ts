import { Command, CommanderError } from "commander";
import type { CommandSpec, PuzzleCall } from "./commands/command.ts";
import { readBatch } from "./commands/each-case.ts";
import { COMMANDS } from "./commands/index.ts";
import { BAD_INPUT, INTERRUPTED, OK } from "./exit-status.ts";
import { Failure, report } from "./failure.ts";
import { asksForGame, type GameOnlyFlags } from "./flags/game-flags.ts";
import { addPuzzleFlags, findPuzzleName } from "./flags/puzzle-flags.ts";
import { StrategyOptionFlags } from "./flags/strategy-flags.ts";
import { addYieldingFlags, isYielding } from "./flags/yielding-flags.ts";
import { sourceName } from "./input/read-input.ts";
import { asGameName, BUILT_IN_GAMES, BUILT_IN_PUZZLES, isBuiltIn } from "./puzzles/built-in.ts";
import { loadPuzzle } from "./puzzles/load-puzzle.ts";
import { exitWith, refuseOtherExits } from "./terminal/exit.ts";
import { statusAfter } from "./terminal/interrupt.ts";
import { eraseProgress, note, outliveReader, print, remark, safe } from "./terminal/output.ts";

const PUZZLE_HELP = `
PUZZLE is a built-in name, a .ts, .js or .mjs file, or an installed package.
It may be a game, such as connect-four, for any command but count.
Name one before --help to see its own options. FILE is standard input if absent or "-".`;

const GAME_HELP = `
GAME is connect-four, 2048, a .ts, .js or .mjs file, or an installed package.
FILE holds the position to start from; without it, the game starts at its opening.
On a terminal, type a move, or hint, go, undo, watch or quit. Arrow keys play left, right, up and down.`;

const EXIT_HELP = `
Exit status: 0 proven best; 1 no solution, or a fault found; 2 bad input or usage;
3 not proven; 4 a plug-in, worker or server failed; 130 interrupted; 143 terminated.`;

function examplesHelp(examples: readonly string[]): string {
  return `\nExamples:\n${examples.map((example) => `  grid ${example}`).join("\n")}`;
}

/**
 * Only the chosen command is described, if there is one, since describing all takes a millisecond. Its yielding
 * flags wait until the puzzle has taken its names.
 */
function describeProgram(chosen: CommandSpec | undefined): Command {
  const program = new Command("grid")
    .description("Exact search for puzzles and games.")
    .version(VERSIONS.cli)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => print(safe(text).trimEnd()),
      writeErr: (text) => remark(text.trimEnd()),
      outputError: (text) => note(withoutPasswords(text.replace(/^error: /, "").trimEnd())),
    })
    .addHelpText("after", `${examplesHelp(COMMANDS.map(({ examples }) => examples[0]))}\n${EXIT_HELP}`);
  for (const spec of chosen ? [chosen] : COMMANDS) {
    const command = program.command(`${spec.name} ${spec.operands}`.trim()).description(spec.summary);
    command.usage(`${spec.operands} [options] ${spec.program ?? ""}`.trim());
    const operandsHelp = takesPuzzle(spec) ? `${takesGame(spec) ? GAME_HELP : PUZZLE_HELP}\n` : "";
    command.addHelpText("after", operandsHelp + examplesHelp(spec.examples));
    for (const flag of spec.flags()) if (!chosen || !isYielding(flag)) command.addOption(flag);
  }
  return program;
}

/** A mistyped flag is echoed, and may hold a server's address. */
function withoutPasswords(text: string): string {
  return text.replace(/:\/\/\S*@/g, "://***@");
}

function takesGame({ operands }: CommandSpec): boolean {
  return operands.startsWith("<GAME>");
}

/** Whether it takes a plug-in of either kind. */
function takesPuzzle(spec: CommandSpec): boolean {
  return spec.operands.startsWith("<PUZZLE>") || takesGame(spec);
}

/**
 * A plug-in is told by what `parse` makes of the user's own input. It is never tried on an empty text, which
 * a puzzle need not survive.
 */
async function runOnEitherKind(spec: CommandSpec, call: PuzzleCall<GameOnlyFlags>): Promise<number> {
  const batch = isBuiltIn(call.puzzleName) ? undefined : await readBatch(call);
  const isGame = batch
    ? (batch.holdsGame() ?? asksForGame(call.flags))
    : BUILT_IN_GAMES.includes(call.puzzleName);
  const run = await (isGame && spec.loadForGame ? spec.loadForGame() : spec.load());
  return run({ ...call, batch } as never);
}

/** What a failure is reported as a failure of. */
interface Context {
  source?: string;
  puzzle?: string;
}

interface Setting {
  /** Whether this is the thread that a plug-in is kept to. */
  readonly isIsolated: boolean;
}

/** Runs the command that the arguments name, and returns its exit status. It notes what it works on in `context`. */
async function runCommand(
  allArgs: readonly string[],
  { isIsolated }: Setting,
  context: Context,
): Promise<number> {
  const spec = COMMANDS.find(({ name }) => name === allArgs[0]);
  const dashes = spec?.program && allArgs.includes("--") ? allArgs.indexOf("--") : allArgs.length;
  const args = allArgs.slice(0, dashes);
  const program = describeProgram(spec);
  const command = program.commands.find((candidate) => candidate.name() === spec?.name);
  const strategyFlags = command && spec?.tunesStrategies ? new StrategyOptionFlags(command) : undefined;
  if (spec && !takesGame(spec)) strategyFlags?.addBuiltIn();
  const typedName = spec && command && takesPuzzle(spec) ? findPuzzleName(command, args.slice(1)) : undefined;
  const puzzleName = typedName && spec && takesGame(spec) ? asGameName(typedName) : typedName;
  context.puzzle = puzzleName;
  if (puzzleName !== undefined && !isBuiltIn(puzzleName) && !isIsolated)
    return (await import("./isolation/supervisor.ts")).runIsolated(allArgs);
  const puzzle = puzzleName === undefined ? undefined : await loadPuzzle(puzzleName);
  const readOptions = command && puzzle && addPuzzleFlags(command, puzzle);
  strategyFlags?.add(puzzle?.strategies ?? []);
  const readFlags = spec && command && addYieldingFlags(command, spec.flags());
  if (strategyFlags && puzzleName !== undefined && !BUILT_IN_PUZZLES.includes(puzzleName))
    strategyFlags.addYielding((await import("./games/strategies.ts")).builtInGameStrategies());
  if (spec?.givesVerdict) outliveReader();
  program.parse(args, { from: "user" });
  if (!spec || !command) throw new Failure("expected a command first. grid --help lists them");
  if (takesPuzzle(spec) && command.args[0] !== typedName)
    throw new Failure(
      takesGame(spec)
        ? "expected GAME before the game's own flags"
        : "expected PUZZLE before the puzzle's own flags",
    );

  const operands = command.args.slice(puzzle ? 1 : 0);
  if (spec.operands.includes("FILE")) context.source = sourceName(operands[0]);
  const call = {
    flags: { ...readFlags?.(), strategyOptions: strategyFlags?.read() },
    operands,
    program: allArgs.slice(dashes + 1),
    puzzle,
    puzzleName,
    options: readOptions?.(),
  };
  if (spec.loadForGame) return runOnEitherKind(spec, call as PuzzleCall<GameOnlyFlags>);
  const run = (await spec.load()) as (call: Partial<PuzzleCall<unknown>>) => Promise<number>;
  return run(call);
}

/** Runs the command that the arguments name, and exits. */
export async function runProgram(args: readonly string[], setting: Setting): Promise<never> {
  const context: Context = {};
  const fail = (error: unknown): number => {
    if (error instanceof CommanderError) return error.exitCode === 0 ? OK : BAD_INPUT;
    return report(error, context);
  };
  refuseOtherExits(fail);
  process.on("uncaughtException", (error) => exitWith(fail(error)));
  const status = await runCommand(args, setting, context).catch(fail);
  eraseProgress();
  exitWith(status === INTERRUPTED ? statusAfter() : status);
}
