import { byId } from "./dom.ts";
import { Form } from "./form.ts";
import { readLink, writeLink } from "./link.ts";
import type { Chore, Reply } from "./messages.ts";
import { Navigation } from "./navigation/navigation.ts";
import { OWN } from "./puzzles.ts";
import { ROOMS } from "./rooms/index.ts";
import { Solver } from "./solver.ts";
import { drawChart } from "./views/chart.ts";
import { drawComparison } from "./views/comparison.ts";
import { Player } from "./views/player.ts";
import { showProgress, showStatus, showSummary } from "./views/status.ts";
import { showView, wireTabs } from "./views/tabs.ts";
import { drawTree } from "./views/tree.ts";

const TYPING_PAUSE_MS = 200;

const player = new Player();
const form = new Form(onSettingsChange);
const solver = new Solver(onReply, onStuck);
let chore: Chore = "preview";
let bestSoFar: number | undefined;
let previewTimer: number | undefined;
let linkFault: string | undefined;

function setBusy(isBusy: boolean): void {
  byId<HTMLButtonElement>("stop").disabled = !isBusy;
}

function start(next: Chore): void {
  clearTimeout(previewTimer);
  chore = next;
  bestSoFar = undefined;
  form.showError(next === "preview" ? linkFault : "");
  linkFault = undefined;
  setBusy(next !== "preview");
  if (next !== "preview") showStatus(next === "check" ? "Checking…" : "Searching…");
  if (next === "compare") showView("table");
  else if (next === "check" || (next === "solve" && byId("tree").hidden)) showView("plan");
  solver.start(next, form.read());
}

function onSettingsChange(isNewCase: boolean): void {
  history.replaceState(null, "", writeLink(form.read()));
  byId("share").textContent = "Copy link";
  if (!isNewCase) return;
  clearTimeout(previewTimer);
  solver.cancel();
  setBusy(false);
  showStatus("Ready");
  drawChart([]);
  drawTree([], false);
  drawComparison([]);
  // Code runs only at the press of a button, so it has no preview.
  if (form.read().puzzle !== OWN) previewTimer = setTimeout(() => start("preview"), TYPING_PAUSE_MS);
  else {
    form.showError();
    player.open({ frames: [{ caption: "The states of the best plan will appear here." }] });
  }
}

function onReply(reply: Reply): void {
  switch (reply.kind) {
    case "scene":
      form.showCases(reply.cases);
      player.open(reply.scene);
      if (chore === "solve" && !matchMedia("(prefers-reduced-motion: reduce)").matches) player.play();
      break;
    case "progress":
      bestSoFar = reply.progress.score;
      showProgress(reply.progress);
      drawChart(reply.points);
      break;
    case "result":
      showSummary(reply.summary);
      drawChart(reply.points);
      break;
    case "tree":
      drawTree(reply.nodes, reply.isCutShort);
      break;
    case "comparison":
      drawComparison(reply.rows);
      showSummary(
        reply.rows.find(({ status }) => status === "optimal" || status === "infeasible") ?? reply.rows[0],
      );
      byId("work").textContent = `${reply.rows.length} of ${reply.total} strategies compared`;
      break;
    case "findings":
      showStatus(
        reply.count === 0
          ? "No faults found"
          : `${reply.count} ${reply.count === 1 ? "fault" : "faults"} found`,
      );
      player.open({ frames: [{ caption: "", text: reply.text }] });
      break;
    case "error":
      form.showError(reply.message, reply.line);
      showStatus(reply.line === undefined ? "Cannot run this" : `Cannot read line ${reply.line}`);
      player.open({ frames: [] });
      break;
    case "done":
      setBusy(false);
  }
}

function onStuck(): void {
  setBusy(false);
  showStatus(
    bestSoFar === undefined ? "unknown" : `${bestSoFar} · feasible`,
    "stopped inside the problem's own code",
  );
}

function openLink(): void {
  let linked: ReturnType<typeof readLink>;
  try {
    linked = readLink(location.hash);
  } catch (error) {
    linkFault = (error as Error).message;
  }
  if (linked) form.write(linked);
  else form.openExample("2048", 0);
}

function leave(): string {
  clearTimeout(previewTimer);
  solver.cancel();
  return writeLink(form.read());
}

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  start("solve");
});
byId("compare").addEventListener("click", () => start("compare"));
byId("check").addEventListener("click", () => start("check"));
byId("stop").addEventListener("click", () => solver.stop());
byId("share").addEventListener("click", async () => {
  const isCopied = await navigator.clipboard?.writeText(location.href).then(
    () => true,
    () => false,
  );
  byId("share").textContent = isCopied ? "Copied" : "Copy the address bar";
});
wireTabs();
new Navigation({ enter: openLink, leave }, ROOMS).start();
