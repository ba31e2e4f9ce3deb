import type { Turns } from "@grid/search";

/** The nodes that a round of turns shares out, at least, and as a part of the search so far. */
const FIRST_ROUND = 256;
const ROUND_SHARE = 1 / 16;

/** One of several searches for the same answer. It returns `undefined` if it gives up. */
export interface Contender<Answer> {
  readonly name: string;
  /** Its part of the work, against the others'. */
  readonly share: number;
  readonly steps: Generator<undefined, Answer | undefined, undefined>;
}

/** Runs searches in turn until one has the answer. Turns are counted in nodes, so the clock changes no result. */
export function* takeTurns<Answer>(
  turns: Turns,
  contenders: readonly Contender<Answer>[],
): Generator<undefined, Answer | undefined, undefined> {
  const running = new Set(contenders);
  while (running.size > 0) {
    const round = Math.max(FIRST_ROUND, ROUND_SHARE * turns.expanded);
    for (const contender of running) {
      const { name, share, steps } = contender;
      turns.begin({ name, nodes: running.size === 1 ? Infinity : Math.ceil(share * round) });
      let step = steps.next();
      for (; !step.done; step = steps.next()) {
        yield;
        if (turns.isOver) break;
      }
      if (!step.done) continue;
      running.delete(contender);
      if (step.value === undefined) continue;
      // The others end here, and free their memory.
      for (const other of running) other.steps.return(undefined);
      turns.begin({ name, nodes: Infinity });
      return step.value;
    }
  }
  return undefined;
}
