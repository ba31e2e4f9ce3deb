import { byId, html } from "../dom.ts";
import type { Room } from "./room.ts";

const ROOM_PREFIX = "#/";

/** The part of the page that has every address but the rooms'. It stays in the page, hidden, while a room shows. */
export interface Home {
  /** Shows what the current address holds. */
  enter(): void;
  /** Ends its work, and returns the address that leads back to it. */
  leave(): string;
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
    this.homeLink.addEventListener("click", (event) => {
      if (this.isAtHome) event.preventDefault();
    });
  }

  /** Follows the address from now on. */
  start(): void {
    addEventListener("popstate", () => this.follow());
    this.follow();
  }

  private follow(): void {
    const name = location.hash.startsWith(ROOM_PREFIX) ? location.hash.slice(ROOM_PREFIX.length) : undefined;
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
    else if (index >= 0) void this.enter(this.rooms[index]);
    else byId("room").append(html("p", { role: "alert" }, `There is no page called "${name}".`));
  }

  private async enter({ title, load }: Room): Promise<void> {
    const element = byId("room").appendChild(html("div", {}, html("p", { class: "hint" }, "Loading…")));
    try {
      const { mount } = await load();
      // The visitor may have moved on while it loaded.
      if (!element.isConnected) return;
      element.replaceChildren();
      this.unmount = mount(element);
    } catch (error) {
      element.replaceChildren(html("p", { role: "alert" }, `${title} could not be opened: ${error}`));
    }
  }
}
