import type { Progress, Stats } from "@grid/search";
import { byId, formatCount, formatTime } from "../dom.ts";
import type { Summary } from "../messages.ts";

function describeWork({ expanded, pruned, elapsedMs }: Stats): string {
  return `${formatCount(expanded)} expanded · ${formatCount(pruned)} cut · ${formatTime(elapsedMs)}`;
}

export function showStatus(headline: string, detail = "", status = ""): void {
  const element = byId("status");
  // A screen reader speaks every change, so the same words are not written twice.
  if (element.textContent !== headline) element.textContent = headline;
  element.dataset.status = status;
  byId("work").textContent = detail;
}

export function showProgress({ score, preparing, stats }: Progress): void {
  const detail = preparing ? `${preparing.task}: ${Math.floor(100 * preparing.done)}%` : describeWork(stats);
  showStatus(score === undefined ? "Searching…" : `Searching… ${score} so far`, detail);
}

export function showSummary({ score, status, strategy, stoppedBy, stats }: Summary): void {
  const stop = stoppedBy ? ` · stopped${stoppedBy === "signal" ? "" : ` by its ${stoppedBy} limit`}` : "";
  showStatus(
    score === undefined ? status : `${score} · ${status}`,
    `${strategy} · ${describeWork(stats)}${stop}`,
    status,
  );
}
