import { missingFor, type Problem, type Result, type Strategy, scorePlan } from "@grid/search";
import { scoresAgree, sizeOf } from "./rounding.ts";

/** A result, with the `name` of the strategy that was asked for it. */
export type NamedResult = Result<unknown, unknown> & {
  /** The name that was asked for, such as `auto`. */
  readonly name: string;
};

/** What {@link compareStrategies} has found so far. */
export interface Comparison {
  /** Those of the strategies that fit. */
  readonly results: readonly NamedResult[];
  /** How many strategies are yet to run. */
  readonly waiting: number;
  /** A proof, and either another that differs or a plan that beats it. */
  readonly conflict?: readonly [proof: NamedResult, rival: NamedResult];
}

function termsOf(problem: Problem<unknown, unknown>, result: Result<unknown, unknown>): number[] {
  if (!("actions" in result)) return [];
  const { steps } = scorePlan(problem, result.actions, { allowsUnlisted: true });
  return [...steps, problem.value?.(result.state) ?? 0];
}

/** The sizes of the terms in a result's score, added up. Its rounding grows with that. */
export function sizeOfTerms(problem: Problem<unknown, unknown>, result: Result<unknown, unknown>): number {
  return sizeOf(termsOf(problem, result));
}

function findConflict(problem: Problem<unknown, unknown>, results: NamedResult[]): Comparison["conflict"] {
  const sign = problem.objective === "minimize" ? 1 : -1;
  const costOf = (result: NamedResult): number => ("score" in result ? sign * result.score : Infinity);
  const isProof = ({ status }: NamedResult): boolean => status === "optimal" || status === "infeasible";
  const proof = results.find(isProof);
  if (!proof) return undefined;
  const rival = results.find(
    (other) =>
      (isProof(other) ? costOf(other) !== costOf(proof) : costOf(other) < costOf(proof)) &&
      !scoresAgree(costOf(other), costOf(proof), sizeOfTerms(problem, other) + sizeOfTerms(problem, proof)),
  );
  return rival && [proof, rival];
}

/**
 * Passes each strategy that fits to `solve`, and yields the comparison after each. One that throws a `MisfitError`
 * is left out. So is `dijkstra` once a plan has a negative step or value, since it takes on trust that none does.
 */
export async function* compareStrategies(
  problem: Problem<unknown, unknown>,
  strategies: readonly Strategy[],
  solve: (strategy: Strategy) => Promise<Result<unknown, unknown>>,
  onMisfit?: (error: Error) => void,
): AsyncGenerator<Comparison, void, undefined> {
  const fitting = strategies.filter((strategy) => missingFor(problem, strategy).length === 0);
  const all: NamedResult[] = [];
  let hasNegativeTerm = false;
  for (const [index, strategy] of fitting.entries()) {
    try {
      const result = await solve(strategy);
      all.push({ ...result, name: strategy.name });
      hasNegativeTerm ||= termsOf(problem, result).some((term) => term < 0);
    } catch (error) {
      // A plug-in may bring its own copy of the class.
      if (!(error instanceof Error && error.name === "MisfitError")) throw error;
      onMisfit?.(error);
    }
    const results = all.filter(({ name }) => name !== "dijkstra" || !hasNegativeTerm);
    yield { results, waiting: fitting.length - index - 1, conflict: findConflict(problem, results) };
  }
}
