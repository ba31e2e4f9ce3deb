import { html } from "../../dom.ts";
import type { RoomAddress } from "../../navigation/room.ts";
import { button, figure, labelled, menu, singly } from "../frame/controls.ts";
import { Frame } from "../frame/frame.ts";
import { Thinker } from "../thinking/thinker.ts";
import { drawGapChart } from "./gap-chart.ts";
import { keep, logOf } from "./kept.ts";
import { type MapName, readLink, SIZES, writeLink } from "./link.ts";
import { drawMap } from "./map.ts";
import { type Question, type Report, TIME_LIMIT_S } from "./messages.ts";
import { type Stop, scheduleOf, travelOf } from "./schedule.ts";
import { SearchLog } from "./search-log.ts";
import { READY, SEARCHING, statusOfBadLink, statusOfEnd } from "./statuses.ts";
import { drawTimetable } from "./timetable.ts";
import "./room-tour.css";

const HELP =
  "A van leaves the square depot, serves the towns in the order of their numbers, each while it is open, and comes back. It may wait. The score is its minutes of travel, and no tour can score less than the bound.";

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
  private readonly timeLeft = html("dd");
  private readonly sizes = menu(SIZES, 0, (size) => this.changeMap({ size, seed: this.log.seed }));
  private readonly searchButton = button(
    "",
    singly(() => this.toggleSearch()),
    { class: "primary" },
  );
  private readonly frame: Frame;
  private readonly thinker: Thinker<Question, Report>;
  private readonly address: RoomAddress;
  private readonly resizing = new ResizeObserver(() => this.drawChart());
  private log = logOf();
  private isSearching = false;
  /** The tour that is on the map. */
  private stops: readonly Stop[] = [];

  constructor(element: HTMLElement, address: RoomAddress) {
    this.address = address;
    const nextButton = button("New map", () =>
      this.changeMap({ size: this.log.size, seed: this.log.seed + 1 }),
    );
    const key = legend({ "is-window": "each stop's window", "is-best": "the van's time" });
    const figures = [
      figure("Best", this.best),
      figure("Bound", this.bound),
      figure("Gap", this.gap),
      figure("Limit", this.timeLeft),
    ];
    this.frame = new Frame(
      element,
      "Tour",
      [html("div", { class: "atlas" }, this.map, key, this.timetable)],
      [
        html("div", { class: "buttons" }, this.searchButton, nextButton, labelled("Towns", this.sizes)),
        html("dl", { class: "figures" }, ...figures),
        this.chart,
        this.caption,
      ],
    );
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.thinker = new Thinker(worker, (message) => this.frame.showFault(message));
    this.resizing.observe(this.chart);
    this.followLink();
  }

  close(): void {
    if (this.isSearching) this.stop();
    this.resizing.disconnect();
    this.thinker.close();
  }

  private followLink(): void {
    try {
      this.open(logOf(readLink(this.address.fields)));
    } catch (error) {
      this.open(logOf());
      this.frame.show(statusOfBadLink((error as Error).message));
    }
    this.address.replace(writeLink(this.log));
  }

  private changeMap(name: MapName): void {
    this.address.push(writeLink(name));
    this.open(logOf(name));
  }

  private open(log: SearchLog): void {
    if (this.isSearching) this.stop();
    this.log = log;
    this.stops = [];
    this.sizes.value = String(log.size);
    this.update();
  }

  private toggleSearch(): void {
    if (this.isSearching) this.stop();
    else this.search();
  }

  private search(): void {
    if (this.log.ending === "proof") this.log = new SearchLog(this.log.size, this.log.seed);
    const { towns, tour } = this.log;
    this.log.begin();
    this.isSearching = true;
    this.thinker.ask({ towns, tour }, (report) => {
      this.log.record(report);
      if (this.log.ending) this.stop();
      else this.update();
    });
    this.update();
  }

  private stop(): void {
    this.thinker.cancel();
    this.log.ending ??= "signal";
    this.isSearching = false;
    this.update();
  }

  /** Follows every change, so that a reload loses nothing that was shown. */
  private update(): void {
    keep(this.log);
    const { towns, seed, tour, latest, ending, searchedMs } = this.log;
    const { score, bound } = latest;
    this.frame.show(this.isSearching ? SEARCHING : ending ? statusOfEnd(latest, ending) : READY);
    const start = ending === "proof" ? "Start over" : ending ? "Continue" : "Search";
    this.searchButton.textContent = this.isSearching ? "Stop" : start;
    this.best.textContent = String(score);
    this.bound.textContent = String(bound ?? "–");
    this.gap.textContent = bound === undefined ? "–" : `${(100 * (1 - bound / score)).toFixed(1)}%`;
    this.timeLeft.textContent = `${TIME_LIMIT_S - (this.isSearching ? Math.floor(searchedMs / 1000) : 0)} s`;
    this.caption.textContent = `Map ${seed}. ${HELP}`;
    this.drawChart();
    if (score !== travelOf(this.stops)) this.drawTour(scheduleOf(towns, tour));
  }

  private drawChart(): void {
    const { standings, latest } = this.log;
    this.chart.hidden = latest.bound === undefined;
    if (this.chart.hidden) return;
    const key = legend({ "is-best": "best tour", "is-bound": "bound" });
    this.chart.replaceChildren(key, drawGapChart(standings, this.chart.clientWidth));
  }

  private drawTour(stops: readonly Stop[]): void {
    this.map.replaceChildren(drawMap(stops, this.stops.length > 0 ? this.stops : stops));
    this.timetable.replaceChildren(drawTimetable(stops));
    this.stops = stops;
  }
}

export function mount(element: HTMLElement, address: RoomAddress): () => void {
  const room = new RoomTour(element, address);
  return () => room.close();
}
