import { formatTime, svg } from "../../dom.ts";
import type { Standing } from "./messages.ts";

const HEIGHT = 170;
const PLOT = { left: 42, top: 8, bottom: HEIGHT - 22 };
const RIGHT_MARGIN = 6;

/** The best score and the bound over time, with the gap between them shaded. It needs a standing with a bound. */
export function drawGapChart(standings: readonly Standing[], width: number): SVGElement {
  const right = width - RIGHT_MARGIN;
  const points = standings.flatMap(({ elapsedMs, score, bound }) =>
    bound === undefined ? [] : { elapsedMs, score, bound },
  );
  const [first, last] = [points[0], points[points.length - 1]];
  const [low, high] = [first.bound, standings[0].score];
  const x = (ms: number): number => PLOT.left + ((right - PLOT.left) * ms) / (last.elapsedMs || 1);
  const y = (value: number): number =>
    PLOT.top + ((PLOT.bottom - PLOT.top) * (high - value)) / (high - low || 1);
  const stairs = (name: "score" | "bound", start: number): string[] => [
    `${x(0)},${y(start)}`,
    ...points.flatMap((point, index) =>
      [points[index - 1]?.[name] ?? start, point[name]].map((value) => `${x(point.elapsedMs)},${y(value)}`),
    ),
  ];
  const [best, bound] = [stairs("score", high), stairs("bound", low)];
  const label = `After ${formatTime(last.elapsedMs)}, the best tour takes ${last.score} and the bound is ${last.bound}`;
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${HEIGHT}`, width: "100%", height: HEIGHT, role: "img", "aria-label": label },
    ...[low, high].flatMap((value) => [
      svg("line", { class: "axis", x1: PLOT.left, x2: right, y1: y(value), y2: y(value) }),
      svg("text", { x: PLOT.left - 6, y: y(value) + 4, "text-anchor": "end" }, String(value)),
    ]),
    svg("text", { x: PLOT.left, y: HEIGHT - 2 }, "0"),
    svg("text", { x: right, y: HEIGHT - 2, "text-anchor": "end" }, formatTime(last.elapsedMs)),
    svg("polygon", { class: "gap", points: [...best, ...bound.toReversed()].join(" ") }),
    svg("polyline", { class: "series is-bound", points: bound.join(" ") }),
    svg("polyline", { class: "series is-best", points: best.join(" ") }),
  );
}
