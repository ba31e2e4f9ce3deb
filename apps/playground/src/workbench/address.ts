import { readStored, store } from "./tab-storage.ts";

/** Browsers refuse a longer address. The history still holds such a link, but it cannot be shared. */
const LONGEST_LINK = 500_000;
// Browsers also refuse a page that rewrites its address too often. Safari allows 100 times in 30 s.
const MOST_WRITES = 60;
const PERIOD_MS = 30_000;
const PAUSE_MS = 1000;
/** A reload may come within the pause. This holds the entry's link and, on a second line, the one that waits. */
const UNWRITTEN = "grid-unwritten-link-v1";

function writtenLink(): string {
  return typeof history.state === "string" ? history.state : location.hash;
}

/** The link in the address bar, which is what Back, Forward and reload restore. */
export class Address {
  private writtenAt: number[] = [];
  private waiting: { link: string; readonly timer: number } | undefined = undefined;

  read(): string {
    const [written, unwritten] = readStored(UNWRITTEN)?.split("\n") ?? [];
    return unwritten && written === writtenLink() ? unwritten : writtenLink();
  }

  /** Starts a new entry in the history. */
  push(link: string): void {
    this.flush();
    if (link !== writtenLink()) this.write("pushState", link);
  }

  /** Rewrites the current entry: at once, unless that has been done too often of late. */
  replace(link: string): void {
    this.writtenAt = this.writtenAt.filter((time) => performance.now() - time < PERIOD_MS);
    if (this.waiting) this.waiting.link = link;
    else if (this.writtenAt.length < MOST_WRITES) this.write("replaceState", link);
    else this.waiting = { link, timer: setTimeout(() => this.flush(), PAUSE_MS) };
    if (this.waiting) store(UNWRITTEN, `${writtenLink()}\n${link}`);
  }

  flush(): void {
    if (this.waiting) this.write("replaceState", this.waiting.link);
    this.forget();
  }

  /** Drops what waits to be written, since the entry that it was meant for has been left. */
  forget(): void {
    clearTimeout(this.waiting?.timer);
    this.waiting = undefined;
  }

  private write(method: "pushState" | "replaceState", link: string): void {
    this.writtenAt.push(performance.now());
    history[method](link, "", link.length <= LONGEST_LINK ? link : "#");
    store(UNWRITTEN);
  }
}

/** Whether the address bar holds all that the page shows. */
export function isShareable(): boolean {
  return typeof history.state !== "string" || history.state.length <= LONGEST_LINK;
}
