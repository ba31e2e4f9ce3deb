import { byId, formatCount, formatScore, formatTime, html } from "../dom.ts";
import type { Standings } from "../messages.ts";
import { recommend, warningsAbout } from "../wording/advice.ts";
import { outcomeOf } from "../wording/statuses.ts";

/** Strategies differ by orders of magnitude, so bars are on a logarithmic scale. */
function measure(text: string, amount: number, most: number, tint: string): HTMLElement {
  const width = (100 * Math.log1p(amount)) / Math.log1p(most || 1);
  return html(
    "td",
    { class: "measure" },
    text,
    html("div", { class: `bar ${tint}`, style: `width: ${width}%` }),
  );
}

export function drawComparison(standings: Standings): void {
  const { rows } = standings;
  if (rows.length === 0) {
    byId("table").replaceChildren(
      html(
        "p",
        { class: "hint" },
        "Press Compare to run every strategy that fits, for a second each unless you set a time limit.",
      ),
    );
    return;
  }
  const mostNodes = Math.max(...rows.map(({ stats }) => stats.expanded));
  const mostTime = Math.max(...rows.map(({ stats }) => stats.elapsedMs));
  const head = html(
    "tr",
    {},
    ...["Strategy", "Result", "Nodes", "Time"].map((title) => html("th", { scope: "col" }, title)),
  );
  const advice = recommend(standings);
  const body = rows.map((row) => {
    const { strategy, score, stats } = row;
    return html(
      "tr",
      { class: strategy === advice?.strategy ? "is-chosen" : "" },
      html("th", { scope: "row" }, strategy),
      html("td", {}, `${score === undefined ? "" : formatScore(score)} ${outcomeOf(row)}`),
      measure(formatCount(stats.expanded), stats.expanded, mostNodes, "is-best"),
      measure(formatTime(stats.elapsedMs), stats.elapsedMs, mostTime, "is-bound"),
    );
  });
  const table = html("table", {}, html("thead", {}, head), html("tbody", {}, ...body));
  byId("table").replaceChildren(
    ...warningsAbout(standings).map((warning) => html("p", { class: "note" }, warning)),
    html("div", { class: "scroller is-whole" }, table),
    html(
      "p",
      { class: "hint" },
      "Times are taken after a warm-up. Shorter bars are better, on a logarithmic scale.",
    ),
  );
}
