import { byId, formatScore, formatTime, svg } from "../dom.ts";
import type { Point } from "../messages.ts";

const HEIGHT = 130;
const TOP = 10;
const BOTTOM = 22;
const RIGHT = 8;
const DIGIT_WIDTH = 8;

/** The best score and the bound over time, at the width that the page gives it. */
export class Chart {
  private points: readonly Point[] = [];

  constructor() {
    new ResizeObserver(() => drawChart(this.points)).observe(byId("chart"));
  }

  /** With neither a score nor a bound, the chart is hidden. */
  draw(points: readonly Point[]): void {
    this.points = points;
    drawChart(points);
  }
}

function drawChart(points: readonly Point[]): void {
  const series = (["score", "bound"] as const).map((name) =>
    points.flatMap((point) =>
      Number.isFinite(point[name]) ? { ms: point.ms, value: point[name] as number } : [],
    ),
  );
  const values = series.flat().map(({ value }) => value);
  byId("chart-card").hidden = values.length === 0;
  if (values.length === 0) return;

  const width = byId("chart").clientWidth;
  const [low, high, end] = [Math.min(...values), Math.max(...values), points[points.length - 1].ms || 1];
  const ticks = [...new Set([low, high])].map((value) => ({
    value,
    text: formatScore(value),
  }));
  const left = 10 + DIGIT_WIDTH * Math.max(...ticks.map(({ text }) => text.length));
  const x = (ms: number): number => left + ((width - left - RIGHT) * ms) / end;
  const y = (value: number): number =>
    TOP + (HEIGHT - TOP - BOTTOM) * (high === low ? 0.5 : (high - value) / (high - low));

  const lines = series.flatMap((steps, index) => {
    const last = steps.at(-1);
    if (!last) return [];
    const tint = index === 0 ? "is-best" : "is-bound";
    const d = `M${x(steps[0].ms)} ${y(steps[0].value)}${steps.map(({ ms, value }) => `H${x(ms)}V${y(value)}`).join("")}H${x(end)}`;
    return [
      svg("path", { class: `series ${tint}`, d }),
      svg("circle", { class: `dot ${tint}`, cx: x(end), cy: y(last.value), r: 5 - 2 * index }),
    ];
  });
  const axes = ticks.flatMap(({ value, text }) => [
    svg("line", { class: "axis", x1: left, x2: x(end), y1: y(value), y2: y(value) }),
    svg("text", { x: left - 8, y: y(value) + 4, "text-anchor": "end" }, text),
  ]);
  const times = [
    svg("text", { x: left, y: HEIGHT - 2 }, "0"),
    svg("text", { x: x(end), y: HEIGHT - 2, "text-anchor": "end" }, formatTime(end)),
  ];
  const [score, bound] = series.map((steps) => steps.at(-1)?.value ?? "unknown");
  const label = `After ${formatTime(end)}, the best score is ${score} and the bound is ${bound}`;
  byId("chart").replaceChildren(
    svg(
      "svg",
      { width: "100%", height: HEIGHT, viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": label },
      ...axes,
      ...times,
      ...lines,
    ),
  );
}
