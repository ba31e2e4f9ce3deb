import { InputError } from "@grid/puzzle";

const MOST_SHOWN = 40;

/** Text, and the line on which it starts. */
export interface Located {
  readonly text: string;
  readonly line: number;
}

/** One case's entry in a file of plans. */
export interface WrittenPlan {
  readonly line: number;
  /** Absent if the case has no plan. */
  readonly words?: readonly Located[];
  /** Whether it is from `--json`, where each word is one move. */
  readonly isRecord: boolean;
}

function shortened(text: string): string {
  return text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
}

function show(value: unknown): string {
  return value === undefined ? "none" : shortened(JSON.stringify(value));
}

function parseJson({ text, line }: Located): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as SyntaxError).message;
    throw new InputError(`expected JSON as --json prints it, but found ${shortened(text)} (${reason})`, line);
  }
}

function nameOf(action: unknown): string {
  return typeof action === "string" ? action : JSON.stringify(action);
}

function planOfRecord(record: unknown, line: number, puzzleName: string): WrittenPlan {
  if (typeof record !== "object" || record === null)
    throw new InputError(`expected an object as --json prints it, but found ${show(record)}`, line);
  const { puzzle = puzzleName, actions } = record as Record<string, unknown>;
  if (puzzle !== puzzleName)
    throw new InputError(`expected a plan for ${show(puzzleName)}, but found one for ${show(puzzle)}`, line);
  if (actions === null) return { line, isRecord: true };
  if (!Array.isArray(actions))
    throw new InputError(
      `expected "actions" to be a list of moves or null, but found ${show(actions)}`,
      line,
    );
  return { line, isRecord: true, words: actions.map((action) => ({ text: nameOf(action), line })) };
}

/** The lines that are not blank. JSON that was indented, as by `jq`, becomes one line again. */
function linesOf(text: string): Located[] {
  const lines: Located[] = [];
  let depth = 0;
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const part = raw.trim();
    if (part === "") continue;
    const begun = depth > 0 ? lines.pop() : undefined;
    lines.push({ text: (begun?.text ?? "") + part, line: begun?.line ?? index + 1 });
    if (depth > 0 && /^[\]}]/.test(part)) depth--;
    if (/^(?:".*":\s*)?[[{]$/.test(part)) depth++;
  }
  return lines;
}

/** Moves that are objects come as a JSON list of them, or each in quotes as `--json` prints it. */
function movesIn(one: Located): Located[] {
  if (!/^(?:\[\s*\{|"[[{])/.test(one.text)) return [one];
  const moves = [parseJson({ ...one, text: one.text.replace(/,$/, "") })].flat();
  return moves.map((move) => ({ ...one, text: nameOf(move) }));
}

/** Reads the output of `grid solve --json`, with a plan for each case, or else the moves of one plan. */
export function parsePlanFile(text: string, puzzleName: string): WrittenPlan[] {
  const lines = linesOf(text);
  if (lines.length === 0)
    throw new InputError("expected the output of --json, or moves, but found an empty file");
  // A move's name may be a JSON object too.
  if (!lines.some((one) => /^\[?\s*\{.*"(?:puzzle|actions)"\s*:/.test(one.text)))
    return [{ line: lines[0].line, isRecord: false, words: lines.flatMap(movesIn) }];
  return lines.flatMap((one) =>
    [parseJson(one)].flat().map((record) => planOfRecord(record, one.line, puzzleName)),
  );
}
