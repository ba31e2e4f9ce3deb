import { namePlan, type Puzzle } from "@grid/puzzle";
import { type Problem, replay } from "@grid/search";
import { scene2048 } from "./game-2048.ts";
import { sceneRushHour } from "./rush-hour.ts";
import { captionOf, type Playthrough, type Scene } from "./scene.ts";
import { sceneTiles } from "./sliding-tiles.ts";
import { sceneShark } from "./teen-shark.ts";

/** A longer plan is played only this far, to keep the page responsive. */
const MOST_MOVES = 250;

const SCENES: Readonly<Record<string, (playthrough: Playthrough<never>) => Scene>> = {
  "2048": scene2048,
  "teen-shark": sceneShark,
  "sliding-tiles": sceneTiles,
  "rush-hour": sceneRushHour,
};

function plainScene({ states, names }: Playthrough<unknown>): Scene {
  const spell = (_: string, part: unknown): unknown =>
    typeof part === "bigint"
      ? String(part)
      : part instanceof Set || part instanceof Map || ArrayBuffer.isView(part)
        ? [...(part as Iterable<unknown>)]
        : part;
  return {
    frames: states.map((state, step) => ({
      caption: captionOf(names, step),
      text: JSON.stringify(state, spell),
    })),
  };
}

export function sceneOf(
  puzzle: Puzzle,
  input: string,
  problem: Problem<unknown, unknown>,
  actions: readonly unknown[],
): Scene {
  const states = replay(problem, actions.slice(0, MOST_MOVES)) as never[];
  return (SCENES[puzzle.name] ?? plainScene)({ input, states, names: namePlan(puzzle, problem, actions) });
}
