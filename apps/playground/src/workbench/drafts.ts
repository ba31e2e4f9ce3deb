import { readLink, writeLink } from "../links/link.ts";
import type { Settings } from "../settings.ts";
import { readStored, store } from "./tab-storage.ts";

const LAST_PUZZLE = "grid-last-puzzle-v1";

const keyOf = (puzzle: string): string => `grid-draft-${puzzle}`;

/** Each puzzle's last settings in this tab. They are stored as links, so that they outlast a reload. */
export class Drafts {
  private readonly drafts = new Map<string, Settings>();

  save(settings: Settings): void {
    this.drafts.set(settings.puzzle, settings);
    store(LAST_PUZZLE, settings.puzzle);
    store(keyOf(settings.puzzle), writeLink(settings));
  }

  /** Default: the puzzle that was saved last. */
  load(puzzle: string = readStored(LAST_PUZZLE) ?? ""): Settings | undefined {
    try {
      return this.drafts.get(puzzle) ?? readLink(readStored(keyOf(puzzle)) ?? "");
    } catch {
      return undefined;
    }
  }
}
