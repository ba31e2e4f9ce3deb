import type { Pruner, Pruning } from "../pruner.ts";
import type { Run, Space } from "../strategy.ts";
import { startBound } from "./pruners/bound.ts";
import { OPTIONAL_MEMO } from "./pruners/memo.ts";

/** A pruner at work. */
export interface Rule<State> {
  readonly name: string;
  readonly pruning: Pruning<State>;
  /** Whether its floor is just the space's. */
  readonly isBound: boolean;
  /** Whether it may be left out where it does not pay. */
  readonly isOptional: boolean;
}

export function startRules<State, Action>(
  pruners: readonly Pruner<State, Action>[],
  space: Space<State, Action>,
  run: Run<State, Action>,
): Rule<State>[] {
  return pruners.map((pruner) => ({
    name: pruner.name,
    pruning: pruner.start(space, run),
    isBound: pruner.start === startBound,
    isOptional: pruner === OPTIONAL_MEMO,
  }));
}
