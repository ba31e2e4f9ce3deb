import { expect, test } from "vitest";
import { Dice } from "../toolkit.ts";
import { splitAhead } from "./split-piece.ts";

const [WIDTH, DEPTH] = [3, 5];

/** The leaves of a full tree that a piece covers, in order. */
function leavesOf({ path, ends }, way = [], isOnPath = true) {
  const depth = way.length;
  if (depth === DEPTH) return [way.join("")];
  const [from, to] = isOnPath && depth < path.length ? [path[depth], ends[depth]] : [0, WIDTH];
  return [...Array(to).keys()]
    .slice(from)
    .flatMap((index) => leavesOf({ path, ends }, [...way, index], isOnPath && index === from));
}

test("the stretches of a rest cover it once, in order", () => {
  const dice = new Dice(1);
  const anyPiece = () => {
    const path = Array.from({ length: dice.below(DEPTH + 1) }, () => dice.below(WIDTH));
    return { path, ends: path.map((index) => index + 1 + dice.below(WIDTH - index)) };
  };
  let most = 0;
  for (let trial = 0; trial < 2000; trial++) {
    const rest = anyPiece();
    const stretches = splitAhead(anyPiece(), rest);
    expect(stretches.flatMap((piece) => leavesOf(piece))).toEqual(leavesOf(rest));
    most = Math.max(most, stretches.length);
  }
  expect(most).toBeGreaterThan(3);
});
