import { byId, html } from "../dom.ts";
import { capitalize, type Status } from "../wording/statuses.ts";

/** A screen reader speaks every change, so the same words are not written twice. */
function say(id: string, text = ""): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function showStatus({ headline, meaning, work, hints = [], done, tone }: Status): void {
  say("status", headline);
  say("meaning", meaning);
  say("work", work);
  byId("status").dataset.tone = tone ?? "";
  byId("done").hidden = done === undefined;
  byId<HTMLProgressElement>("done").value = done ?? 0;
  showNotes("hints", hints);
}

export function showNotes(id: string, notes: readonly string[]): void {
  byId(id).replaceChildren(...notes.map((note) => html("p", { class: "note" }, capitalize(note))));
}
