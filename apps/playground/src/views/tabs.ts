import { byId } from "../dom.ts";

const VIEWS = ["plan", "tree", "table"] as const;

export function showView(chosen: (typeof VIEWS)[number]): void {
  for (const view of VIEWS) {
    byId(view).hidden = view !== chosen;
    byId(`${view}-tab`).setAttribute("aria-selected", String(view === chosen));
    byId(`${view}-tab`).tabIndex = view === chosen ? 0 : -1;
  }
}

export function wireTabs(): void {
  for (const [index, view] of VIEWS.entries()) {
    byId(`${view}-tab`).addEventListener("click", () => showView(view));
    byId(`${view}-tab`).addEventListener("keydown", ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      const next = VIEWS[(index + (key === "ArrowLeft" ? VIEWS.length - 1 : 1)) % VIEWS.length];
      showView(next);
      byId(`${next}-tab`).focus();
    });
  }
  showView("plan");
}
