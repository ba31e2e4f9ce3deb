import type { RepeatWatch } from "./repeat-watch.ts";

/** Fewer states than this are not worth a word. */
const LEAST_WASTE = 500;

/** What a search has shown of its problem. */
export interface Symptoms {
  /** Present if it has no `key`. */
  readonly repeats: RepeatWatch | undefined;
  /** Whether it is a path problem with no `bound`, whose steps and values have so far all been 0 or more. */
  readonly couldBoundByZero: boolean;
  /** Whether `value` has ruled out an ending. */
  readonly hasForbiddenEnding: boolean;
  readonly has: { readonly bound: boolean };
}

/** How far a search is. */
export interface Course {
  readonly expanded: number;
  /** The states expanded when the best plan was found; `Infinity` if there is none. */
  readonly expandedForPlan: number;
  /** Whether it has yet to reach a proof. */
  readonly isUnfinished: boolean;
  /** If a limit has ended it with no plan, the most moves on any path. */
  readonly stuckAtDepth?: number | undefined;
}

function noPlanHint({ hasForbiddenEnding, has }: Symptoms, depth: number): string {
  const longest = `The longest run had ${depth} legal moves`;
  if (hasForbiddenEnding)
    return (
      `value ruled out every ending that was reached. ${longest}. ` +
      "Allow more time, or let value give a large penalty that grows with how far the rule is broken"
    );
  const guide = has.bound ? "tighten the bound" : "add a bound";
  return (
    `${longest}, and there may be no plan. Allow more time, list the likeliest actions first, or ${guide}. ` +
    "If a rule in actions leads to dead ends, give it a large penalty in step instead"
  );
}

/** The changes to a problem that would shorten its search, if there are any. */
export function hintsFor(symptoms: Symptoms, course: Course): string[] | undefined {
  const { repeats, couldBoundByZero } = symptoms;
  const hints: string[] = [];
  if (course.isUnfinished && repeats?.isTelling)
    hints.push(
      "The search keeps meeting the same states. With a key, such as key: (state) => state, it would search each once",
    );
  if (couldBoundByZero && course.expanded > 2 * course.expandedForPlan + LEAST_WASTE)
    hints.push(
      "The search went on long after its best plan, since a later step might be negative. " +
        "If none can be, bound: () => 0 ends it sooner",
    );
  if (course.stuckAtDepth !== undefined && course.expanded > LEAST_WASTE)
    hints.push(noPlanHint(symptoms, course.stuckAtDepth));
  return hints.length > 0 ? hints : undefined;
}
