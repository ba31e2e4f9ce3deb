import { byId, formatCount } from "../dom.ts";
import type { Output } from "../messages.ts";

let isScrollDue = false;

export function clearOutput(): void {
  byId("output-card").hidden = true;
  for (const id of ["first-output", "last-output"]) byId(id).replaceChildren();
}

export function showOutput(output: Output): void {
  byId("output-card").hidden = false;
  if (output.kind === "output") byId("first-output").append(output.text);
  else {
    const gap = output.skipped > 0 ? `… ${formatCount(output.skipped)} more messages …\n` : "";
    byId("last-output").textContent = gap + output.text;
  }
  // Scrolling lays the text out, which is too slow to do for each line.
  if (isScrollDue) return;
  isScrollDue = true;
  requestAnimationFrame(() => {
    isScrollDue = false;
    byId("output").scrollTop = byId("output").scrollHeight;
  });
}
