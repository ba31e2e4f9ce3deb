// A contest solution of Teen Shark, which makes the mistake that its argument names.
import { readFileSync } from "node:fs";

const STEPS = [
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
];

export function solveShark(text, mistake) {
  const numbers = text.trim().split(/\s+/).map(Number);
  const size = Math.sqrt(numbers.length / 2);
  const beside = (cell, direction) => {
    const [row, column] = [
      Math.floor(cell / size) + STEPS[direction][0],
      (cell % size) + STEPS[direction][1],
    ];
    return Math.min(row, column) < 0 || Math.max(row, column) >= size ? undefined : row * size + column;
  };

  const swim = (sea, directions, shark) => {
    for (let fish = 1; fish <= sea.length; fish++) {
      const from = sea.indexOf(fish);
      const turns = STEPS.map((_, turn) => (directions[fish] + turn) % 8);
      const direction = from < 0 ? undefined : turns.find((way) => (beside(from, way) ?? shark) !== shark);
      if (direction === undefined) continue;
      if (mistake !== "forgets-turn") directions[fish] = direction;
      sea[from] = sea[beside(from, direction)];
      sea[beside(from, direction)] = fish;
    }
  };

  const hunt = (before, facing, shark, lastHeading, depth) => {
    const sea = [...before];
    const directions = mistake === "directions-not-restored" ? facing : [...facing];
    const meal = sea[shark];
    const heading = meal ? directions[meal] : lastHeading;
    if (mistake !== "first-fish-stays" || depth > 0) sea[shark] = 0;
    swim(sea, directions, shark);
    let most = 0;
    for (let cell = beside(shark, heading); cell !== undefined; cell = beside(cell, heading)) {
      if (!sea[cell] && mistake === "stops-at-empty") break;
      if (sea[cell] || mistake === "lands-on-empty")
        most = Math.max(most, hunt(sea, directions, cell, heading, depth + 1));
    }
    return meal + most;
  };

  const sea = numbers.filter((_, at) => at % 2 === 0);
  return hunt(sea, [0, ...sea.map((_, fish) => numbers[2 * sea.indexOf(fish + 1) + 1] - 1)], 0, 0, 0);
}

if (process.argv[1].endsWith("teen-shark.js"))
  console.log(solveShark(readFileSync(0, "utf8"), process.argv[2]));
