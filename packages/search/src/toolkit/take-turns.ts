import type { Turns } from "../strategy.ts";

/** The nodes that a round shares out: at least this many, and this part of the search so far. */
const FIRST_ROUND = 512;
const ROUND_SHARE = 1 / 16;
/** A search that is owed fewer nodes saves them up, since each change of search costs about as much. */
const SHORTEST_TURN = 16;

/** One of several searches for the same answer. */
export interface Contender<Answer> {
  /** The name to which its plans and bounds are credited. */
  readonly name: string;
  /** Its part of the nodes, against the others'. It is read before each round. At 0 it is paused, even in mid-turn. */
  readonly share: number;
  /** Set it if its plans give way to an equal one from a contender that does not. Default: `false`. */
  readonly yieldsTies?: boolean;
  /** Its search, which returns `undefined` if it gives up. */
  readonly steps: Generator<undefined, Answer | undefined, undefined>;
  /** Told of the work of each of its turns. It may give the answer. */
  afterTurn?(expanded: number, generated: number): Answer | undefined;
}

/**
 * Runs searches in turn until one has the answer, or none is left that has a share. Turns are counted in nodes, so
 * the clock changes no result. `beforeRound` may change the shares. Searches that have not ended are closed.
 */
export function* takeTurns<Answer>(
  turns: Turns,
  contenders: readonly Contender<Answer>[],
  beforeRound?: () => void,
): Generator<undefined, Answer | undefined, undefined> {
  const running: { readonly contender: Contender<Answer>; share: number; owed: number }[] = [];
  for (const contender of contenders) running.push({ contender, share: 0, owed: 0 });
  try {
    for (;;) {
      beforeRound?.();
      let total = 0;
      for (const entry of running) {
        entry.share = entry.contender.share;
        total += entry.share;
      }
      if (total === 0) return undefined;
      const round = Math.max(FIRST_ROUND, ROUND_SHARE * turns.expanded);
      for (const entry of running) {
        const { contender } = entry;
        entry.owed += (round * entry.share) / total;
        if (entry.share === 0 || entry.owed < SHORTEST_TURN) continue;
        const { name, yieldsTies, steps } = contender;
        const { expanded, generated } = turns;
        turns.begin({ name, yieldsTies, nodes: Math.floor(entry.owed) });
        let step = steps.next();
        while (!step.done) {
          yield;
          if (turns.isOver || contender.share === 0) break;
          step = steps.next();
        }
        entry.owed = 0;
        const answer =
          step.value ?? contender.afterTurn?.(turns.expanded - expanded, turns.generated - generated);
        if (answer !== undefined) {
          turns.begin({ name, nodes: Infinity });
          return answer;
        }
        if (!step.done) continue;
        running.splice(running.indexOf(entry), 1);
        break;
      }
    }
  } finally {
    for (const { contender } of running) contender.steps.return(undefined);
  }
}
