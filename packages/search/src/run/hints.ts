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
  /** Whether a state has had no actions. */
  readonly hasDeadEnd: boolean;
  readonly objective: "maximize" | "minimize";
  readonly costIsLength: boolean;
  readonly backward: unknown;
  readonly has: { readonly bound: boolean; readonly key: boolean; readonly isGoal: boolean };
}

/** How far a search is. */
export interface Course {
  readonly expanded: number;
  /** The states expanded when the best plan was found; `Infinity` if there is none. */
  readonly expandedForPlan: number;
  /** Whether it has yet to reach a proof. */
  readonly isUnfinished: boolean;
  /** Whether a limit has ended it. */
  readonly isCutShort?: boolean;
  /** If that left it with no plan, the most moves on any path. */
  readonly stuckAtDepth?: number | undefined;
}

/** What would lead a search for a path towards its goal. */
function guidanceHint({ backward, costIsLength, hasDeadEnd }: Symptoms, isGraph: boolean): string {
  const blind = "Nothing tells this search how far a goal is";
  if (isGraph && backward) return `${blind}. Add a bound, or let withPatterns build one`;
  if (!isGraph || !costIsLength || hasDeadEnd) return `${blind}. Add a bound, which never overestimates that`;
  return `${blind}. If every move can be undone, add reversible: { goals }, to search from both ends. Or add a bound`;
}

function noPlanHint({ hasForbiddenEnding, hasDeadEnd, has }: Symptoms, depth: number): string {
  const longest = `The longest run had ${depth} legal moves`;
  if (hasForbiddenEnding)
    return (
      `value ruled out every ending that was reached. ${longest}. ` +
      "Allow more time, or let value give a large penalty that grows with how far the rule is broken"
    );
  const guide = has.bound ? "tighten the bound" : "add a bound";
  const advice = `Allow more time, list the likeliest actions first, or ${guide}`;
  if (!hasDeadEnd) return `${longest}, and reached no goal. ${advice}`;
  return `${longest}, and there may be no plan. ${advice}. If a rule in actions leads to dead ends, give it a large penalty in step instead`;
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
  if (course.isCutShort && course.expanded > LEAST_WASTE) {
    const { has, objective, hasDeadEnd, hasForbiddenEnding } = symptoms;
    const isBlind = has.isGoal && objective === "minimize" && !has.bound;
    const isGraph = has.key || repeats?.isTelling === true;
    if (course.stuckAtDepth !== undefined && (hasDeadEnd || hasForbiddenEnding || !isBlind))
      hints.push(noPlanHint(symptoms, course.stuckAtDepth));
    else if (isBlind && (isGraph || course.stuckAtDepth !== undefined))
      hints.push(guidanceHint(symptoms, isGraph));
  }
  return hints.length > 0 ? hints : undefined;
}
