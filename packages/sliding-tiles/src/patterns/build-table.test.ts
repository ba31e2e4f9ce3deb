import { createHash } from "node:crypto";
import { seededRandom, sharedTable } from "@grid/puzzle";
import { expect, test } from "vitest";
import { recipeFor } from "../tables.ts";
import { cellDistance } from "./board-masks.ts";
import { bitsPerCell, detourAt } from "./table.ts";

const cellsOf = (size) => [...Array(size * size).keys()];

/** The plain version: one state at a time, where a step of the blank past no tile of the pattern is free. */
function plainDistances(size, goals) {
  const neighbours = cellsOf(size).map((a) => cellsOf(size).filter((b) => cellDistance(size, a, b) === 1));
  const distances = new Map();
  const seen = new Set();
  let layer = cellsOf(size).flatMap((blank) => (goals.includes(blank) ? [] : [[goals, blank]]));
  for (let distance = 0; layer.length > 0; distance++) {
    const next = [];
    for (const [cells, blank] of layer) {
      const index = cells.reduce((sum, cell, digit) => sum | (cell << (bitsPerCell(size) * digit)), 0);
      if (seen.has(32 * index + blank)) continue;
      seen.add(32 * index + blank);
      if (!distances.has(index)) distances.set(index, { cells, distance });
      for (const to of neighbours[blank]) {
        if (cells.includes(to)) next.push([cells.with(cells.indexOf(to), blank), to]);
        else layer.push([cells, to]);
      }
    }
    layer = next;
  }
  return distances;
}

test.each([
  [2, 1],
  [2, 2],
  [2, 3],
  [3, 3],
  [3, 5],
  [3, 6],
  [3, 7],
  [4, 3],
  [5, 2],
])("a table at size %i for %i tiles holds what a plain search finds", (size, tiles) => {
  const goals = seededRandom(size * tiles)
    .shuffle(cellsOf(size))
    .slice(0, tiles);
  const build = sharedTable(recipeFor(size, goals));
  const progress = [];
  let step = build.next();
  for (; !step.done; step = build.next()) if (step.value) progress.push(step.value.done);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));

  const plain = plainDistances(size, goals);
  expect(plain.size).toBeGreaterThanOrEqual(size * size);
  const wrong = [...plain].filter(([index, { cells, distance }]) => {
    const straight = cells.reduce((sum, cell, digit) => sum + cellDistance(size, cell, goals[digit]), 0);
    return straight + 2 * detourAt(step.value, index) !== distance;
  });
  expect(wrong.slice(0, 3)).toEqual([]);
});

test.each([
  ["sliding-tiles-v1-3-1-2-4-5", "0ef425e63547dc7a"],
  ["sliding-tiles-v1-4-1-2-3", "76d6eb37b78c7961"],
  ["sliding-tiles-v1-4-4-5-8-9-12-13", "a8ed952624251c4f"],
  ["sliding-tiles-v1-5-1-2-5-6", "fe15d17aa10027a3"],
])("%s has the bytes that caches hold under that name", (name, digest) => {
  const [size, ...goals] = name.split("-").slice(3).map(Number);
  const recipe = recipeFor(size, goals);
  const build = sharedTable(recipe);
  let step = build.next();
  while (!step.done) step = build.next();
  expect(recipe.name).toBe(name);
  expect(createHash("sha256").update(step.value).digest("hex").slice(0, 16)).toBe(digest);
});
