import { svg } from "../../dom.ts";
import type { Stop } from "./schedule.ts";
import { MAP, type Town } from "./towns.ts";

const MARGIN = 7;
const TOWN_RADIUS = 4.2;
const DEPOT_SIDE = 8;

function drawTown({ town, time }: Stop, index: number): SVGElement {
  const title = `Stop ${index + 1}, at minute ${time}. Open from ${town.opens} to ${town.closes}.`;
  return svg(
    "g",
    { class: "town", transform: `translate(${town.x} ${town.y})` },
    svg("title", {}, title),
    svg("circle", { r: TOWN_RADIUS }),
    svg("text", {}, String(index + 1)),
  );
}

/** Halfway along the road to a stop, where no town hides it. */
function drawArrow({ from, town }: Stop): SVGElement {
  const degrees = (Math.atan2(town.y - from.y, town.x - from.x) * 180) / Math.PI;
  const transform = `translate(${(from.x + town.x) / 2} ${(from.y + town.y) / 2}) rotate(${degrees})`;
  return svg("path", { class: "direction", d: "M2.6 0L-2 2.3V-2.3Z", transform });
}

function drawDepot({ x, y }: Town): SVGElement {
  const square = { x: x - DEPOT_SIDE / 2, y: y - DEPOT_SIDE / 2, width: DEPOT_SIDE, height: DEPOT_SIDE };
  return svg("rect", { class: "depot", ...square, rx: 1.5 }, svg("title", {}, "The depot"));
}

/** The towns and a tour of them. Roads that the `earlier` tour did not take stand out for a moment. */
export function drawMap(stops: readonly Stop[], earlier: readonly Stop[]): SVGElement {
  const roads = stops.map(({ from, town }) => {
    const isOld = earlier.some((old) => [from, town].every((end) => end === old.from || end === old.town));
    return svg("line", {
      class: isOld ? "road" : "road is-new",
      x1: from.x,
      y1: from.y,
      x2: town.x,
      y2: town.y,
    });
  });
  const viewBox = `${-MARGIN} ${-MARGIN} ${MAP.width + 2 * MARGIN} ${MAP.height + 2 * MARGIN}`;
  return svg(
    "svg",
    { class: "map", viewBox, role: "img", "aria-label": `Map of a tour of ${stops.length} towns` },
    ...roads,
    ...stops.map(drawArrow),
    ...stops.slice(0, -1).map(drawTown),
    drawDepot(stops[0].from),
  );
}
