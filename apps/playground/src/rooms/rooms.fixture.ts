import { expect } from "vitest";
import { open, patiently, shows, tab } from "../browser.fixture.ts";

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

export const follow = (name) =>
  tab.page.getByRole("navigation").getByRole("link", { name, exact: true }).click();
export const headline = () => shows(".room .headline");
export const meaning = () => shows(".room .meaning");
export const eventually = (read) => expect.poll(read, patiently);
export const choose = (label, value) =>
  tab.page.locator(".room").getByLabel(label, { exact: true }).selectOption(value);

export async function readFigure(name) {
  const text = await tab.page.locator(`[data-figure=${name}]`).textContent();
  return Number.parseFloat(text.replaceAll(",", ""));
}

const arrive = () => tab.page.locator(".room .headline:not(:empty)").waitFor();

/** Goes on from the page that the tab has already loaded. */
export async function enter(name) {
  await tab.page.goto(`${tab.address}#/${name}`);
  await arrive();
}

/** Loads the page anew, so that the room's worker is the only one. */
export async function startIn(name) {
  await open(`#/${name}`);
  await arrive();
}

export async function reload() {
  await tab.page.reload();
  await arrive();
}

/** Changes some of the fields that a room has stored, and reloads. */
export async function reloadWith(name, changes) {
  await tab.page.evaluate(
    ([key, changes]) =>
      sessionStorage.setItem(key, JSON.stringify({ ...JSON.parse(sessionStorage[key]), ...changes })),
    [`grid-room-${name}`, changes],
  );
  await reload();
}

export const pressTwice = (name) => tab.page.getByRole("button", { name, exact: true }).dblclick();

/** Runs in the page. Workers' messages wait in `held` until they are delivered. */
function holdMessages() {
  window.held = [];
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        window.held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }
  };
}

/** Enters a room whose answers come only when the test says, so that it can make one stale. */
export async function enterWithLateAnswers(name) {
  await tab.page.addInitScript(holdMessages);
  await startIn(name);
  return {
    sent: (count = 1) =>
      eventually(() => tab.page.evaluate(() => window.held.length)).toBeGreaterThanOrEqual(count),
    deliver: (count = 1) =>
      tab.page.evaluate((count) => {
        for (const deliver of window.held.splice(0, count)) deliver();
      }, count),
  };
}
