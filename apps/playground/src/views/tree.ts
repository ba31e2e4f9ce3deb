import type { TreeNode } from "@grid/puzzle";
import { byId, html, svg } from "../dom.ts";

const ROW = 24;
const COLUMN = 112;
const MARGIN = 20;
const LABEL_ROOM = 190;
/** Rules that cut a state because it was met before. */
const KNOWN = ["memo", "duplicate", "cycle"];

function tintOf({ isOnPlan, cut }: TreeNode): string {
  return isOnPlan ? "is-best" : cut === undefined ? "" : KNOWN.includes(cut) ? "is-known" : "is-cut";
}

/** Each leaf has a row of its own, and a parent sits level with its first child. The best plan is on top. */
function layOut(nodes: readonly TreeNode[]): { x: number; y: number }[] {
  const children = nodes.map((): number[] => []);
  for (const [index, { parent, isOnPlan }] of nodes.entries())
    children[parent]?.[isOnPlan ? "unshift" : "push"](index);
  const places: { x: number; y: number }[] = [];
  let row = 0;
  const place = (index: number, depth: number): void => {
    places[index] = { x: MARGIN + depth * COLUMN, y: MARGIN + row * ROW };
    for (const child of children[index]) place(child, depth + 1);
    if (children[index].length === 0) row++;
  };
  place(0, 0);
  return places;
}

export function drawTree(nodes: readonly TreeNode[], isCutShort: boolean): void {
  if (nodes.length === 0) {
    byId("tree").replaceChildren(
      html("p", { class: "hint" }, "Run a search to see which branches it cut, and why."),
    );
    return;
  }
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
    const text = `${node.action || "start"} · ${node.score}${node.cut && !node.isOnPlan ? ` · cut by ${node.cut}` : ""}`;
    return [
      svg("circle", { class: `dot ${tintOf(node)}`, cx: x, cy: y, r: 3.5 }),
      svg("text", { class: `label ${tintOf(node)}`, x: x + 7, y: y - 5 }, text),
    ];
  });
  const size = {
    width: Math.max(...places.map(({ x }) => x)) + LABEL_ROOM,
    height: Math.max(...places.map(({ y }) => y)) + MARGIN,
  };
  const legend = Object.entries({
    "is-best": "best plan",
    "is-cut": "cut: cannot win",
    "is-known": "cut: met before",
  });
  const cuts = nodes.filter(({ cut }) => cut).length;
  const summary = `${isCutShort ? "The search is large, so these are its first states and the best plan" : `All ${nodes.length} states`}, with ${cuts} cut. Each shows its move and score.`;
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
