import { svg } from "../../dom.ts";
import type { Stop } from "./schedule.ts";

/** Each town's window as an upright bar, in the order of the tour, and the van's time as a line through them. */
export function drawTimetable(stops: readonly Stop[]): SVGElement {
  const visits = stops.slice(0, -1);
  const end = Math.max(...visits.map(({ town }) => town.closes));
  const windows = visits.map(({ town: { opens, closes } }, index) =>
    svg("rect", { class: "window", x: index + 0.2, y: end - closes, width: 0.6, height: closes - opens }),
  );
  const points = visits.map(({ time }, index) => `${index + 0.5},${end - time}`).join(" ");
  return svg(
    "svg",
    {
      class: "timetable",
      viewBox: `0 0 ${visits.length} ${end}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": "Timetable: the van serves every town within its window",
    },
    ...windows,
    svg("polyline", { class: "series is-best", points }),
  );
}
