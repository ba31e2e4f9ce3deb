import { byId, html } from "../dom.ts";
import type { Room } from "./room.ts";

const ROOM_PREFIX = "#/";
const ROOM_ADDRESS = /^#\/([^?]*)\??(.*)$/;

/** The part of the page that has every address but the rooms'. It stays in the page, hidden, while a room shows. */
export interface Home {
  /** Shows what the current address holds. */
  enter(): void;
  /** Ends its work, and returns the address that leads back to it. */
  leave(): string;
}

/** A browser remembers that a module failed, so only a reload tries it again. */
function drawFailure(title: string): HTMLElement[] {
  const reload = html("button", { type: "button" }, "Reload");
  reload.addEventListener("click", () => location.reload());
  const advice = `${title} could not be opened. Check your connection, then reload the page.`;
  return [html("p", { role: "alert" }, advice), reload];
}

/** Shows the workbench or a room, as the address says. */
export class Navigation {
  private readonly home: Home;
  private readonly rooms: readonly Room[];
  private readonly homeLink = html("a", { href: "#" }, "Solver");
  private readonly links: readonly HTMLAnchorElement[];
  private readonly title = document.title;
  private isAtHome = false;
  private unmount: (() => void) | undefined = undefined;

  constructor(home: Home, rooms: readonly Room[]) {
    this.home = home;
    this.rooms = rooms;
    this.links = rooms.map(({ name, title }) => html("a", { href: ROOM_PREFIX + name }, title));
    byId("rooms").prepend(this.homeLink, ...this.links);
    // To enter the current page again would end its work.
    for (const link of [this.homeLink, ...this.links])
      link.addEventListener("click", (event) => {
        if (link.ariaCurrent && !(event.ctrlKey || event.metaKey || event.shiftKey)) event.preventDefault();
      });
  }

  /** Follows the address from now on. */
  start(): void {
    addEventListener("popstate", () => this.follow());
    this.follow();
  }

  private follow(): void {
    const [, name, query]: readonly (string | undefined)[] = ROOM_ADDRESS.exec(location.hash) ?? [];
    const index = this.rooms.findIndex((room) => room.name === name);
    this.unmount?.();
    this.unmount = undefined;
    byId("room").replaceChildren();
    if (this.isAtHome && name !== undefined) this.homeLink.href = this.home.leave();
    this.isAtHome = name === undefined;
    byId("workbench").hidden = !this.isAtHome;
    byId("room").hidden = this.isAtHome;
    const current = this.isAtHome ? this.homeLink : this.links[index];
    for (const link of [this.homeLink, ...this.links]) link.ariaCurrent = link === current ? "page" : null;
    document.title = index < 0 ? this.title : `${this.rooms[index].title} · ${this.title}`;

    if (this.isAtHome) this.home.enter();
    else if (index >= 0) void this.enter(this.rooms[index], new URLSearchParams(query));
    else byId("room").append(html("p", { role: "alert" }, `There is no page called "${name}".`));
  }

  private async enter({ name, title, load }: Room, fields: URLSearchParams): Promise<void> {
    const element = byId("room").appendChild(html("div", {}, html("p", { class: "hint" }, "Loading…")));
    const addressOf = (next: URLSearchParams): string => `${ROOM_PREFIX}${name}?${next}`;
    const replace = (next: URLSearchParams): void => history.replaceState(null, "", addressOf(next));
    const push = (next: URLSearchParams): void => history.pushState(null, "", addressOf(next));
    try {
      const { mount } = await load();
      // The visitor may have moved on while it loaded.
      if (!element.isConnected) return;
      element.replaceChildren();
      this.unmount = mount(element, { fields, replace, push });
    } catch (error) {
      console.error(error);
      element.replaceChildren(...drawFailure(title));
    }
  }
}
