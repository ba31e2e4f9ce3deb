import { nameAction, type Puzzle } from "@grid/puzzle";
import { type Problem, scorePlan } from "@grid/search";

const MOST_CHOICES_SHOWN = 20;

interface Step {
  readonly puzzle: Puzzle;
  readonly problem: Problem<unknown, unknown>;
  readonly state: unknown;
}

/** The names in a list, as typed or as `--json` prints it. */
export function splitList(word: string): string[] {
  const quoted = word.startsWith('["') ? word.match(/"(?:[^"\\]|\\["\\])*"/g) : null;
  if (quoted) return quoted.map((name) => name.slice(1, -1).replace(/\\(.)/g, "$1"));
  const parts = word.includes(",") ? word.split(",") : word.split(/\s+/);
  return parts.map((part) => part.replace(/^[\s["']+|[\s\]"']+$/g, "")).filter((part) => part !== "");
}

/** A word that is a whole action's name stays whole. Any other is a list. */
function splitWord(word: string, { puzzle, problem, state }: Step): string[] {
  const isName = [...problem.actions(state)].some((action) => nameAction(puzzle, action, state) === word);
  return isName ? [word] : splitList(word);
}

/** The action that a name means, or why it cannot be made. */
export function readMove(
  name: string,
  { puzzle, problem, state }: Step,
  made: number,
  allowsUnlisted: boolean,
): { action: unknown } | string {
  if (problem.isGoal?.(state)) return "the puzzle has already ended";
  if (made === problem.maxDepth) return `at most ${made} moves are allowed`;
  const listed = [...problem.actions(state)];
  const names = listed.map((action) => nameAction(puzzle, action, state));
  const read = puzzle.readAction?.(name, state);
  const action = read ?? listed[names.indexOf(name)];
  const isLegal = (): boolean =>
    scorePlan(problem, [action], { from: state, allowsUnlisted }).illegalAt === undefined;
  if (!names.includes(name) && (read === undefined || !(allowsUnlisted || isLegal()))) {
    const more = names.length > MOST_CHOICES_SHOWN ? ", …" : "";
    return names.length === 0
      ? "no move can be made"
      : `expected a move such as ${names.slice(0, MOST_CHOICES_SHOWN).join(", ")}${more}`;
  }
  return isLegal() ? { action } : "that move is impossible";
}

export interface Moves {
  /** The moves, as far as they are legal. */
  readonly actions: unknown[];
  /** Where they lead. */
  readonly state: unknown;
  /** Why the next is illegal, and the index of the word that holds it. */
  readonly fault?: { readonly message: string; readonly word: number };
}

export interface MoveSyntax {
  /** Whether a word may be a list of moves. */
  readonly allowsLists: boolean;
  /** Whether a move that `readAction` accepts may be missing from `actions`. */
  readonly allowsUnlisted: boolean;
}

/** Plays moves by their names, from the start. */
export function readMoves(
  puzzle: Puzzle,
  problem: Problem<unknown, unknown>,
  words: readonly string[],
  { allowsLists, allowsUnlisted }: MoveSyntax,
): Moves {
  const actions: unknown[] = [];
  let state = problem.initial;
  for (const [index, whole] of words.entries()) {
    let unread = [whole];
    for (let word = unread.pop(); word !== undefined; word = unread.pop()) {
      const step = { puzzle, problem, state };
      const names = !allowsLists || problem.isGoal?.(state) ? [word] : splitWord(word, step);
      const move = names[0] === word ? readMove(word, step, actions.length, allowsUnlisted) : undefined;
      if (move === undefined) unread = unread.concat(names.reverse());
      else if (typeof move === "string") {
        const message = `move ${actions.length + 1}, "${word}", is illegal: ${move}`;
        return { actions, state, fault: { message, word: index } };
      } else {
        actions.push(move.action);
        state = problem.apply(state, move.action);
      }
    }
  }
  return { actions, state };
}
