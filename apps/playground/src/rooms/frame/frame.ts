import { html } from "../../dom.ts";
import type { Status } from "../../wording/statuses.ts";
import "./frame.css";

/** A screen reader speaks every change, so the same words are not written twice. */
function say(element: HTMLElement, text = ""): void {
  if (element.textContent !== text) element.textContent = text;
}

/** What all rooms have: a stage, and beside it a status above the controls. */
export class Frame {
  private readonly headline = html("p", { class: "headline" });
  private readonly meaning = html("p", { class: "meaning" });
  private readonly status = html("div", { role: "status" }, this.headline, this.meaning);
  private readonly panel = html("section", { class: "card room-panel", "aria-label": "Controls" });
  private isBroken = false;

  constructor(element: HTMLElement, title: string, stage: readonly Node[], controls: readonly Node[]) {
    this.panel.append(this.status, ...controls);
    element.className = "room";
    element.append(html("section", { class: "card room-stage", "aria-label": title }, ...stage), this.panel);
  }

  show({ headline, meaning, tone }: Status): void {
    if (this.isBroken) return;
    say(this.headline, headline);
    say(this.meaning, meaning);
    this.headline.dataset.tone = tone ?? "";
  }

  /** This status stays, since no later one could be trusted. */
  showFault(message: string): void {
    this.show({ headline: "Grid cannot think", meaning: `Reload the page: ${message}.`, tone: "fault" });
    this.isBroken = true;
  }
}
