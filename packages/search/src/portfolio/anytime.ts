import { lns } from "../local/lns.ts";
import type { Division, Run, Space, Strategy, Turns } from "../strategy.ts";
import { badOption } from "../toolkit.ts";
import { Improver } from "./improver.ts";
import { PlainMemo } from "./plain-memo.ts";

/** The prover's first turn. Most tiny searches end within it. */
const FIRST_TURN = 512;
/** Later turns are this part of the search so far. */
const TURN_SHARE = 1 / 16;
/** Deepening by moves keeps no table and no costs, so its states come far cheaper than those of `lns`. */
const DEEPENING_WEIGHT = 1 / 32;

function improverFor<State, Action>(
  prover: Strategy<State, Action>,
  space: Space<State, Action>,
  run: Run<State, Action>,
  turns: Turns,
  { workBefore, hadPlan }: { readonly workBefore: number; readonly hadPlan: boolean },
): Improver<State, Action> {
  const division = prover.divide?.(space);
  const deepens = division?.rounds !== undefined;
  const traits = {
    hasBound: space.has.bound,
    raisesBound: space.has.bound && (deepens || division === undefined),
    weight: deepens && space.costIsLength ? DEEPENING_WEIGHT : 1,
    isLastResort: workBefore > 0 && !deepens && division !== undefined,
    // A deadline may count only where the prover's plan stands anyway, since it must change no proven plan.
    needsOpening: hadPlan || (division !== undefined && !deepens && turns.hasDeadline),
    // Threads must end with the plan of one thread, and only the prover's first best plan is the same for any number.
    winsTies: division !== undefined,
  };
  return new Improver(space, run, turns, traits, workBefore);
}

/** Whether a prover is depth-first, and has both a bound and a key to work with. */
function isBoundedMemo<State, Action>(prover: Strategy<State, Action>, space: Space<State, Action>): boolean {
  const division = space.has.bound && space.has.key ? prover.divide?.(space) : undefined;
  return division !== undefined && division.rounds === undefined;
}

/** Runs a prover, with turns of `lns` between its own. It returns whether there is a proof. */
export function* proveAndImprove<State, Action>(
  prover: Strategy<State, Action>,
  space: Space<State, Action>,
  run: Run<State, Action>,
  headStart = 0,
): Generator<undefined, boolean, undefined> {
  const { turns } = run;
  const { name } = prover;
  run.credit?.(name);
  if (turns === undefined) return yield* prover.search(space, run);
  const workBefore = turns.expanded + turns.generated;
  const hadPlan = run.best !== undefined;
  let improver: Improver<State, Action> | undefined;
  let plainMemo: PlainMemo<State, Action> | undefined;
  let { expanded } = turns;
  // Only a run that has begun has any, and asking costs a tiny search time.
  let reopened = workBefore > 0 ? turns.reopened : 0;
  const hasHeadStart = headStart > FIRST_TURN && !turns.hasDeadline && !turns.hasTarget;
  turns.begin({ name, nodes: hasHeadStart ? headStart : FIRST_TURN });
  const proof = prover.search(space, run);
  let step = proof.next();
  try {
    for (; !step.done; step = proof.next()) {
      yield;
      if (!turns.isOver) continue;
      if (improver === undefined) {
        improver = improverFor(prover, space, run, turns, { workBefore, hadPlan });
        if (isBoundedMemo(prover, space)) plainMemo = new PlainMemo(space, run, turns);
      }
      if (plainMemo && (yield* plainMemo.takeTurn(turns.expanded - expanded, turns.reopened - reopened)))
        return true;
      yield* improver.takeTurns();
      turns.begin({ name, nodes: Math.max(FIRST_TURN, Math.floor(TURN_SHARE * turns.expanded)) });
      if (turns.lowerBound >= run.cutoff) return true;
      ({ expanded, reopened } = turns);
    }
    return step.value;
  } finally {
    if (!step.done) proof.return(false);
    improver?.release();
    plainMemo?.release();
  }
}

/** A prover's division, with `lns` beside the workers. */
export function divideAndImprove<State, Action>(
  prover: Strategy<State, Action>,
  space: Space<State, Action>,
): Division<State, Action> | undefined {
  const division = prover.divide?.(space);
  return division && { ...division, name: division.name ?? prover.name, improver: lns() };
}

/** Options of {@link anytime}. */
export interface AnytimeOptions {
  /**
   * The states that the prover expands alone, if no limit on time or nodes and no target calls for an early plan.
   * Default: 512, which is also the least.
   */
  readonly headStart?: number;
}

/**
 * Gives an exact strategy a good plan early, as `auto` does for the one that it picks: `lns` takes turns with it.
 * Its name is that of the prover after `anytime-`, and results name the prover.
 *
 * @example
 * ```ts
 * import { anytime, idaStar, solve } from "@grid/search";
 *
 * // Walk to (30, 30), with a bound too weak for a quick proof.
 * const { status } = solve(
 *   {
 *     objective: "minimize",
 *     initial: [30, 30],
 *     actions: (left) => [0, 1].filter((axis) => left[axis] > 0),
 *     apply: (left, axis) => left.map((far, at) => far - Number(at === axis)),
 *     isGoal: ([x, y]) => x + y === 0,
 *     bound: ([x, y]) => (x + y) / 2,
 *   },
 *   { strategy: anytime(idaStar()), nodeLimit: 5000 },
 * );
 * console.log(status);
 * // → feasible
 * ```
 */
export function anytime<State = unknown, Action = unknown>(
  prover: Strategy<State, Action>,
  { headStart = FIRST_TURN }: AnytimeOptions = {},
): Strategy<State, Action> {
  if (typeof headStart !== "number" || !(headStart >= 0))
    throw badOption("headStart", "a number, 0 or more", headStart);
  return {
    name: `anytime-${prover.name}`,
    missing: (space) => prover.missing?.(space) ?? [],
    search: (space, run) => proveAndImprove(prover, space, run, headStart),
    divide: (space) => divideAndImprove(prover, space),
  };
}
