import type { Memory, Turns } from "@grid/search";
import type { Meter } from "@grid/search/toolkit";
import type { GameRun, Verdict } from "./strategy.ts";

/** What a search has said so far. It outlasts the search, which a limit may end at any node. */
export interface Findings<Action> {
  verdict: Verdict<Action> | undefined;
  strategy: string;
}

/** The {@link GameRun} of one search for a move. */
export class MoveRun<Action> implements GameRun<Action> {
  readonly memory: Memory;
  readonly turns: Turns;
  readonly maxDepth: number;
  readonly hasDeadline: boolean;
  readonly seed: number | undefined;
  private readonly meter: Meter;
  private readonly findings: Findings<Action>;
  private readonly instances: Map<unknown, unknown>;

  /** `instances` holds what `kept` has made, by class. */
  constructor(
    meter: Meter,
    { maxDepth, seed }: Pick<GameRun<Action>, "maxDepth" | "seed">,
    findings: Findings<Action>,
    instances: Map<unknown, unknown>,
  ) {
    this.memory = meter.memory;
    this.turns = meter.turns;
    this.maxDepth = maxDepth;
    this.seed = seed;
    this.hasDeadline = meter.turns.hasDeadline;
    this.meter = meter;
    this.findings = findings;
    this.instances = instances;
  }

  due(): boolean {
    return this.meter.due();
  }

  countExpanded(): void {
    this.meter.countExpanded();
  }

  countGenerated(depth: number): void {
    this.meter.countGenerated(depth);
  }

  countPruned(rule: string): void {
    this.meter.countPruned(rule);
  }

  countHit(): void {
    this.meter.countHit();
  }

  report(verdict: Verdict<Action>): void {
    this.findings.verdict = verdict;
  }

  credit(strategy: string): void {
    this.findings.strategy = strategy;
  }

  kept<Kept>(kind: new () => Kept): Kept {
    if (!this.instances.has(kind)) this.instances.set(kind, new kind());
    return this.instances.get(kind) as Kept;
  }
}
