import { readLink, writeLink } from "../links/link.ts";
import type { Settings } from "../settings.ts";

const keyOf = (puzzle: string): string => `grid-draft-${puzzle}`;

/** Each puzzle's last settings in this tab. They are stored as links, so that they outlast a reload. */
export class Drafts {
  private readonly drafts = new Map<string, Settings>();

  save(settings: Settings): void {
    this.drafts.set(settings.puzzle, settings);
    try {
      // If the new one does not fit, the old one must not pass for it.
      sessionStorage.removeItem(keyOf(settings.puzzle));
      sessionStorage.setItem(keyOf(settings.puzzle), writeLink(settings));
    } catch {
      // Storage is full or forbidden, so the draft lasts only as long as the page.
    }
  }

  load(puzzle: string): Settings | undefined {
    try {
      return this.drafts.get(puzzle) ?? readLink(sessionStorage.getItem(keyOf(puzzle)) ?? "");
    } catch {
      return undefined;
    }
  }
}
