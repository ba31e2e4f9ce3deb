import type { Turn, Turns } from "../strategy.ts";

/** The {@link Turns} of a search inside a search. It counts only its own nodes, and credits nobody. */
export class InnerTurns implements Turns {
  expanded = 0;
  generated = 0;
  reopened = 0;
  readonly hasDeadline: boolean;
  readonly hasTarget: boolean;
  private readonly outer: Turns | undefined;
  private readonly proven: { readonly lowerBound: number };
  private endsAt = Infinity;

  constructor(outer: Turns | undefined, proven: { readonly lowerBound: number }) {
    this.outer = outer;
    this.proven = proven;
    this.hasDeadline = outer?.hasDeadline ?? false;
    this.hasTarget = outer?.hasTarget ?? false;
  }

  get maxDepth(): number {
    return this.outer?.maxDepth ?? 0;
  }

  get lowerBound(): number {
    return this.proven.lowerBound;
  }

  get isOver(): boolean {
    return this.expanded >= this.endsAt;
  }

  begin({ nodes }: Turn): void {
    this.endsAt = this.expanded + nodes;
  }
}
