import { html } from "../../dom.ts";
import { button, figure, labelled, menu } from "../frame/controls.ts";
import { Frame } from "../frame/frame.ts";
import { Thinker } from "../thinking/thinker.ts";
import { drawGapChart } from "./gap-chart.ts";
import { drawMap } from "./map.ts";
import type { Question, Report } from "./messages.ts";
import { type Stop, scheduleOf, travelOf } from "./schedule.ts";
import { SearchLog } from "./search-log.ts";
import { READY, SEARCHING, statusOfEnd } from "./statuses.ts";
import { drawTimetable } from "./timetable.ts";
import "./room-tour.css";

const SIZES = { 20: 20, 40: 40, 60: 60, 80: 80 };
const HELP =
  "A van leaves the square depot, serves each town while it is open, and comes back. It may wait. The score is its minutes of travel, and no tour can score less than the bound.";

/** It outlasts a visit to the room. */
const kept = { log: new SearchLog(60, 1) };

const legend = (names: Readonly<Record<string, string>>): HTMLElement =>
  html(
    "p",
    { class: "legend" },
    ...Object.entries(names).map(([tint, name]) => html("span", { class: tint }, name)),
  );

class RoomTour {
  private readonly map = html("div");
  private readonly timetable = html("div");
  private readonly chart = html("div", { class: "gap-chart" });
  private readonly caption = html("p", { class: "hint" });
  private readonly best = html("dd", { class: "is-best" });
  private readonly bound = html("dd", { class: "is-bound" });
  private readonly gap = html("dd");
  private readonly searchButton = button("", () => this.toggleSearch(), { class: "primary" });
  private readonly frame: Frame;
  private readonly thinker: Thinker<Question, Report>;
  private isSearching = false;
  /** The tour that is on the map. */
  private stops: readonly Stop[] = [];

  constructor(element: HTMLElement) {
    const sizes = menu(SIZES, kept.log.size, (size) => this.open(size, kept.log.seed));
    const nextButton = button("New map", () => this.open(kept.log.size, kept.log.seed + 1));
    const key = legend({ "is-window": "each stop's window", "is-best": "the van's time" });
    const figures = [figure("Best", this.best), figure("Bound", this.bound), figure("Gap", this.gap)];
    this.frame = new Frame(
      element,
      "Tour",
      [html("div", { class: "atlas" }, this.map, key, this.timetable)],
      [
        html("div", { class: "buttons" }, this.searchButton, nextButton, labelled("Towns", sizes)),
        html("dl", { class: "figures" }, ...figures),
        this.chart,
        this.caption,
      ],
    );
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.thinker = new Thinker(worker, (message) => this.frame.showFault(message));
    this.draw();
  }

  close(): void {
    if (this.isSearching) this.stop();
    this.thinker.close();
  }

  private open(size: number, seed: number): void {
    this.thinker.cancel();
    this.isSearching = false;
    kept.log = new SearchLog(size, seed);
    this.stops = [];
    this.draw();
  }

  private toggleSearch(): void {
    if (this.isSearching) this.stop();
    else this.search();
  }

  private search(): void {
    kept.log.reports.length = 1;
    this.isSearching = true;
    this.thinker.ask({ towns: kept.log.towns }, (report) => this.record(report));
    this.draw();
  }

  private stop(): void {
    this.thinker.cancel();
    this.record({ ...kept.log.latest, ending: "signal" });
  }

  private record(report: Report): void {
    kept.log.reports.push(report);
    this.isSearching = report.ending === undefined;
    this.draw();
  }

  private draw(): void {
    const { towns, seed, reports, latest } = kept.log;
    const { tour, score, bound, gap, ending } = latest;
    this.frame.show(this.isSearching ? SEARCHING : ending ? statusOfEnd(latest, ending) : READY);
    this.searchButton.textContent = this.isSearching ? "Stop" : ending ? "Start over" : "Search";
    this.best.textContent = String(score);
    this.bound.textContent = String(bound ?? "–");
    this.gap.textContent = gap === undefined ? "–" : `${(100 * gap).toFixed(1)}%`;
    this.caption.textContent = `Map ${seed}. ${HELP}`;
    this.chart.hidden = bound === undefined;
    if (bound !== undefined)
      this.chart.replaceChildren(
        legend({ "is-best": "best tour", "is-bound": "bound" }),
        drawGapChart(reports),
      );
    if (score !== travelOf(this.stops)) this.drawTour(scheduleOf(towns, tour));
  }

  private drawTour(stops: readonly Stop[]): void {
    this.map.replaceChildren(drawMap(stops, this.stops.length > 0 ? this.stops : stops));
    this.timetable.replaceChildren(drawTimetable(stops));
    this.stops = stops;
  }
}

export function mount(element: HTMLElement): () => void {
  const room = new RoomTour(element);
  return () => room.close();
}
