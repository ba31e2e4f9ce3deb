/** A broken promise. */
export interface Finding<Action = unknown> {
  /** The member at fault, such as `"bound"`, `"key"`, `"dominance"` or `"apply"`. */
  readonly method: string;
  /** What is wrong, with the two values that conflict. */
  readonly message: string;
  /** The shortest sequence of actions that was found to expose it. */
  readonly actions: readonly Action[];
  /** For a fault that concerns two states, the actions to the second. */
  readonly otherActions?: readonly Action[];
  /** The two values that conflict. */
  readonly values: readonly [unknown, unknown];
}

/** How much a check saw. */
export interface Coverage {
  /** Whether it explored every reachable state. Otherwise it sampled them. */
  readonly exhaustive: boolean;
  /** States seen. */
  readonly states: number;
  /** Moves made. */
  readonly moves: number;
  /** Bounds that were compared with a real plan. */
  readonly bounds: number;
  /** States that were compared with another of equal key. */
  readonly keys: number;
  /** Claims of dominance that were compared with a known future. */
  readonly dominances: number;
}

/** The outcome of {@link checkProblem} and {@link checkGame}. */
export interface Report<Action = unknown> {
  /** At most one for each method. None means that no fault was found. */
  readonly findings: readonly Finding<Action>[];
  /** How much was seen. */
  readonly coverage: Coverage;
  /** The best score by plain dynamic programming, if known. It is the worst infinity if there is no plan. */
  readonly bestScore?: number;
}

/** Keeps the shortest finding for each method. */
export class Findings<Action> {
  private readonly byMethod = new Map<string, Finding<Action>>();

  get size(): number {
    return this.byMethod.size;
  }

  /** The length that a finding for this method must beat. */
  lengthFor(method: string): number {
    const known = this.byMethod.get(method);
    return known ? known.actions.length + (known.otherActions?.length ?? 0) : Infinity;
  }

  add(finding: Finding<Action>): void {
    const length = finding.actions.length + (finding.otherActions?.length ?? 0);
    if (length < this.lengthFor(finding.method)) this.byMethod.set(finding.method, finding);
  }

  list(): Finding<Action>[] {
    return [...this.byMethod.values()];
  }
}

/** Throws an error that lists the findings, if there are any. It suits any test runner. */
export function assertSound(report: Pick<Report, "findings">): void {
  const { findings } = report;
  const lines = findings.map(
    ({ method, message, actions }) => `${method}: ${message} (after ${actions.length} actions)`,
  );
  if (lines.length > 0) throw new Error(lines.join("\n"));
}
