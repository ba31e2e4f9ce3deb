import { anytime, beam, idaStar, type Strategy } from "@grid/search";
import { subSearch } from "@grid/search/toolkit";
import type { Position } from "./position.ts";

/** About a second. Most boards are proven by then, and early plans for them would cost an eighth more time. */
const HEAD_START = 2 ** 22;
/** On a shuffled 24-puzzle, the first takes about 5,000 nodes, and the last 60,000 for a plan a quarter as long. */
const BEAM_WIDTHS = [8, 64, 512];
const BEAM_NODES = 150_000;

/** Whether a board is a shuffled 24-puzzle, whose distance is about 75 by any of the bounds. */
export function isOutOfReach({ size }: Position, bound: number): boolean {
  return size === 5 && bound >= 48 && bound < Infinity;
}

const proving = anytime(idaStar(), { headStart: HEAD_START });

/** IDA*, with early plans. A board that is too hard to prove gets a plan before anything else. */
export const strategy: Strategy = {
  ...proving,
  name: "ida-star",
  *search(space, run) {
    const { turns } = run;
    const floor = space.floor(space.initial, Infinity);
    const widths = turns && isOutOfReach(space.initial as Position, floor) ? BEAM_WIDTHS : [];
    for (const width of widths) {
      turns?.begin({ name: "beam", nodes: BEAM_NODES, yieldsTies: true });
      run.prove(floor);
      for (const _ of subSearch(beam({ width }), space, run, { isTraced: false })) {
        if (turns?.isOver) break;
        yield;
      }
    }
    return yield* proving.search(space, run);
  },
};
