import type { Cell, Panel, Picture } from "@grid/puzzle";
import { html } from "../dom.ts";

/** The golden angle, which keeps the hues of nearby numbers apart. */
const HUE_STEP = 137.5;

function drawCell({ text, colour }: Cell): HTMLElement {
  const tint =
    colour === undefined ? undefined : { class: "is-tinted", style: `--hue: ${HUE_STEP * colour}` };
  return html("td", tint, String(text));
}

function drawPanel({ caption, rows }: Panel): HTMLElement {
  const body = rows.map((row) => html("tr", {}, ...row.map(drawCell)));
  return html("table", { class: "panel" }, ...(caption ? [html("caption", {}, caption)] : []), ...body);
}

export function drawPicture(parent: HTMLElement, picture: Picture = ""): void {
  if (typeof picture !== "string") parent.replaceChildren(...[picture].flat().map(drawPanel));
  else parent.replaceChildren(...(picture ? [html("pre", {}, picture)] : []));
}
