import { nameAction, type Puzzle } from "@grid/puzzle";
import type { Problem } from "@grid/search";
import { actionsAlong, indexedStart } from "@grid/search/split";
import { splitList } from "./read-moves.ts";

type AnyProblem = Problem<unknown, unknown>;

/** A name that is JSON is compared part by part, as the action would be. */
function wishOf(name: string): unknown {
  try {
    return /^[[{]/.test(name) ? JSON.parse(name) : name;
  } catch {
    return name;
  }
}

/** The same problem, with each move as it is written. A name may depend on the state, so it cannot be read ahead. */
function byNames(puzzle: Puzzle, problem: AnyProblem): AnyProblem {
  const meanings = new Map<unknown, unknown>();
  const { objective, initial, maxDepth } = problem;
  return {
    objective,
    initial,
    maxDepth,
    actions(state) {
      meanings.clear();
      return [...problem.actions(state)].map((action) => {
        const wish = wishOf(nameAction(puzzle, action, state));
        if (!meanings.has(wish)) meanings.set(wish, action);
        return wish;
      });
    },
    apply: (state, wish) => problem.apply(state, meanings.get(wish)),
    step: problem.step && ((state, wish, next) => problem.step?.(state, meanings.get(wish), next) as number),
    value: problem.value?.bind(problem),
    isGoal: problem.isGoal?.bind(problem),
  };
}

/** The names in a plan. Lists are split, unless they are not quoted and the puzzle's own names look like lists. */
export function namesIn(puzzle: Puzzle, problem: AnyProblem, words: readonly string[]): string[] {
  const { initial } = problem;
  const mayBeOneName = [...problem.actions(initial)].some((action) =>
    /[\s,]/.test(nameAction(puzzle, action, initial)),
  );
  return words.flatMap((word) => (mayBeOneName && !word.startsWith('["') ? [word] : splitList(word)));
}

/** The legal moves that some names lead to, taken as wishes. */
export function repairMoves(puzzle: Puzzle, problem: AnyProblem, names: readonly string[]): unknown[] {
  return actionsAlong(problem, indexedStart(byNames(puzzle, problem), names.map(wishOf), true).path);
}
