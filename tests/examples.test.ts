import game2048 from "@grid/game-2048";
import { casesOf, problemOf, strategiesOf } from "@grid/puzzle";
import rushHour from "@grid/rush-hour";
import { solve } from "@grid/search";
import slidingTiles from "@grid/sliding-tiles";
import teenShark from "@grid/teen-shark";
import { describe, expect, test } from "vitest";

describe.each([game2048, teenShark, slidingTiles, rushHour])("$name", (puzzle) => {
  test.each(puzzle.examples)(
    "$name has the score that it states, and needs no note",
    ({ input, options, score }) => {
      const notes = [];
      const problem = problemOf(puzzle, casesOf(puzzle, input)[0], options, {
        note: (text) => notes.push(text),
      });
      const strategy = strategiesOf(puzzle).find(({ name }) => name === puzzle.defaultStrategy);
      expect(score).toBeTypeOf("number");
      expect(solve(problem, { strategy })).toMatchObject({ status: "optimal", score });
      expect(notes).toEqual([]);
    },
  );
});
