import { expect, test } from "vitest";
import { captionOfTree } from "./tree-caption.ts";

const WHOLE = { nodes: [{}, {}, { cut: "bound" }], passes: 1, stats: { generated: 2, pruned: 1 } };

test.each([
  [{}, /^All 3 states, with 1 cut\. Each/],
  [{ stats: { generated: 2, pruned: 2 } }, /^Drawn here: .* search cut 2\./],
  [{ stats: { generated: 1, pruned: 1 } }, /^All 3 states/],
  [{ passes: 3, stats: { generated: 448, pruned: 9 } }, /^Drawn here: 3 states.* met 451 .* 3 passes/],
  [{ isCutShort: true, cutAfter: 2000 }, /its first states.* first 2,000 moves/],
])("a tree says what it leaves out: %j", (change, caption) => {
  expect(captionOfTree({ ...WHOLE, ...change })).toMatch(caption);
});
