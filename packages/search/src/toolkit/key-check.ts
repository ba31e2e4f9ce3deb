import { ProblemError } from "../errors.ts";
import { HiddenPropertyFinder, revealed } from "./hidden-properties.ts";

/** The gap between two looks is this part of the keys so far, and at most this many keys for each part of one. */
const GAP_SHARE = 1 / 4;
const LONGEST_GAP_PER_PART = 64;
/** The first keys are kept for a second look, up to this many parts in all. */
const KEPT_PARTS = 2 ** 14;

/**
 * Sees to it that keys count whole. Packing passes over a property that is named by a symbol, is not enumerable, or
 * is a named one of an array, and looking for those costs several times as much. So it looks at the first keys, and
 * then at samples. If one of the first has such a property, all count from then on. A later one is an error.
 */
export class KeyCheck {
  private readonly method: string;
  private keys = 0;
  private nextLook = 0;
  private partsEach = 1;
  private hasPassedAny = false;
  private reveals = false;
  private kept: object[] | undefined = undefined;
  private keepsUntil = 0;

  /** An error names `method` as the source of the key. */
  constructor(method = "key") {
    this.method = method;
  }

  /** What to pack for a key. */
  whole(key: unknown): unknown {
    if (typeof key !== "object" || key === null) return key;
    if (this.keys++ >= this.nextLook) return this.look(key);
    if (this.keys < this.keepsUntil) this.kept?.push(key);
    return key;
  }

  /** Looks at keys that the samples passed over. Call it before a proof that there is no plan. */
  lookAgain(): void {
    const finder = new HiddenPropertyFinder();
    for (const key of this.kept ?? []) this.refuse(finder.find(key));
  }

  private look(key: object): unknown {
    if (this.reveals) return revealed(key);
    const finder = new HiddenPropertyFinder();
    const name = finder.find(key);
    if (this.hasPassedAny) this.refuse(name);
    this.reveals = name !== undefined;
    if (this.reveals) return revealed(key);
    this.partsEach = Math.max(this.partsEach, finder.parts);
    const gap = Math.floor(Math.min(GAP_SHARE * this.keys, LONGEST_GAP_PER_PART * this.partsEach));
    this.nextLook = this.keys + gap;
    this.hasPassedAny ||= gap > 0;
    this.kept ??= [];
    this.keepsUntil = Math.floor(KEPT_PARTS / this.partsEach);
    return key;
  }

  private refuse(name: PropertyKey | undefined): void {
    if (name === undefined) return;
    throw new ProblemError(
      this.method,
      `${this.method}() returned a value with the property ${String(name)}, which the first keys lacked. One that ` +
        "is named by a symbol, is not enumerable, or is a named one of an array counts only if the initial " +
        `state's key has one too. Make it a plain property, or leave it out of what ${this.method}() returns`,
    );
  }
}
