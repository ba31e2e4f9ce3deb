import type { TreeNode } from "@grid/puzzle";
import { byId, formatScore, html, svg } from "../dom.ts";
import type { Tree } from "../messages.ts";
import { captionOfTree } from "../wording/tree-caption.ts";

const ROW = 28;
const MARGIN = 22;
/** Labels are in a fixed-width font, so their room is known before they are drawn. */
const LETTER_WIDTH = 8;
const LABEL_PADDING = 24;
const MOST_ACTION_LETTERS = 32;
/** Rules that cut a state because it was met before. */
const KNOWN = ["memo", "duplicate", "cycle"];

function tintOf({ isOnPlan, cut }: TreeNode): string {
  return isOnPlan ? "is-best" : cut === undefined ? "" : KNOWN.includes(cut) ? "is-known" : "is-cut";
}

function labelOf({ parent, action, score, cut, isOnPlan }: TreeNode): string {
  const move = action.length > MOST_ACTION_LETTERS ? `${action.slice(0, MOST_ACTION_LETTERS)}…` : action;
  return `${parent < 0 ? "start" : move} · ${formatScore(score)}${cut && !isOnPlan ? ` · cut by ${cut}` : ""}`;
}

function roomFor(node: TreeNode): number {
  return LABEL_PADDING + LETTER_WIDTH * labelOf(node).length;
}

/**
 * Each leaf has a row of its own, and a parent sits level with its first child, a label's room to the left of it.
 * The best plan is on top.
 */
function layOut(nodes: readonly TreeNode[]): { x: number; y: number }[] {
  const children = nodes.map((): number[] => []);
  for (const [index, { parent, isOnPlan }] of nodes.entries())
    children[parent]?.[isOnPlan ? "unshift" : "push"](index);
  const places: { x: number; y: number }[] = [];
  let row = 0;
  const place = (index: number, x: number): void => {
    places[index] = { x, y: MARGIN + row * ROW };
    for (const child of children[index]) place(child, x + roomFor(nodes[index]));
    if (children[index].length === 0) row++;
  };
  place(0, MARGIN / 2);
  return places;
}

export function drawTree(tree?: Tree): void {
  if (!tree) {
    byId("tree").replaceChildren(
      html("p", { class: "hint" }, "Run a search to see which branches it cut, and why."),
    );
    return;
  }
  const { nodes } = tree;
  const places = layOut(nodes);
  const order = [...nodes.keys()].sort((a, b) => Number(nodes[a].isOnPlan) - Number(nodes[b].isOnPlan));
  const branches = order
    .filter((index) => index !== 0)
    .map((index) => {
      const [from, to] = [places[nodes[index].parent], places[index]];
      return svg("path", {
        class: `branch ${tintOf(nodes[index])}`,
        d: `M${from.x} ${from.y}V${to.y}H${to.x}`,
      });
    });
  const marks = nodes.flatMap((node, index) => {
    const { x, y } = places[index];
    return [
      svg("circle", { class: `dot ${tintOf(node)}`, cx: x, cy: y, r: 3.5 }),
      svg("text", { class: `label ${tintOf(node)}`, x: x + 7, y: y - 7 }, labelOf(node)),
    ];
  });
  const size = {
    width: Math.max(...places.map(({ x }, index) => x + roomFor(nodes[index]))),
    height: Math.max(...places.map(({ y }) => y)) + MARGIN,
  };
  const legend = Object.entries({
    "is-best": "best plan",
    "is-cut": "cut: cannot win",
    "is-known": "cut: met before",
  });
  const summary = captionOfTree(tree);
  byId("tree").replaceChildren(
    html("p", { class: "legend" }, ...legend.map(([tint, text]) => html("span", { class: tint }, text))),
    html("p", { class: "hint" }, summary),
    html(
      "div",
      { class: "scroller", tabindex: 0 },
      svg("svg", { ...size, role: "img", "aria-label": `Search tree. ${summary}` }, ...branches, ...marks),
    ),
  );
}
