import { namePlan } from "@grid/puzzle";
import { type Problem, replay } from "@grid/search";
import { PUZZLES } from "../puzzles.ts";
import { scene2048 } from "./game-2048.ts";
import { pictureScene } from "./pictures.ts";
import { sceneRushHour } from "./rush-hour.ts";
import type { Playthrough, Scene, Setting } from "./scene.ts";
import { sceneTiles } from "./sliding-tiles.ts";
import { sceneShark } from "./teen-shark.ts";

/** A longer plan is played only this far, to keep the page responsive. */
const MOST_MOVES = 10_000;
/** Nor do all the frames together hold more sprites than this. */
const MOST_SPRITES = 250_000;

const SCENES: Readonly<Record<string, (playthrough: Playthrough<never>) => Scene>> = {
  "2048": scene2048,
  "teen-shark": sceneShark,
  "sliding-tiles": sceneTiles,
  "rush-hour": sceneRushHour,
};

export function sceneOf(
  { puzzle, input, options }: Setting,
  problem: Problem<unknown, unknown>,
  actions: readonly unknown[],
): Scene {
  // The visitor's plug-in may have the name of a built-in one.
  const draw = PUZZLES.includes(puzzle) ? SCENES[puzzle.name] : pictureScene;
  const names = namePlan(puzzle, problem, actions);
  const play = (moves: number): Scene =>
    draw({ puzzle, input, options, names, states: replay(problem, actions.slice(0, moves)) as never[] });
  const sprites = play(0).frames[0].sprites?.length || 1;
  const moves = Math.min(MOST_MOVES, Math.floor(MOST_SPRITES / sprites));
  return { ...play(moves), cutAfter: actions.length > moves ? moves : undefined };
}
