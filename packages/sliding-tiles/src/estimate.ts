import type { Layout } from "./layout.ts";
import { detourAt, tableLength } from "./patterns/table.ts";
import type { Packed } from "./position.ts";

/** A table for each pattern, or the 15-puzzle's large one, or neither. */
export interface Tables {
  readonly small?: readonly Uint8Array[];
  readonly large?: Uint8Array;
}

const NO_DETOURS = new Uint8Array(tableLength(4, 3));

/** The moves left on one board: its Manhattan distance, and its detours by the best tables at hand. */
export class Estimate {
  private readonly layout: Layout;
  private tables: readonly Uint8Array[] | undefined = undefined;
  // The 15-puzzle's tables: one for its left and right patterns, and one for the top row. With the large table,
  // tile 1 of that row joins the left pattern and tile 2, mirrored, the right one. Tile 3 alone has no detours.
  // Both kinds share one path, so that a change of tables does not spoil the compiled search loop.
  private sides: Uint8Array | undefined = undefined;
  private top: Uint8Array = NO_DETOURS;
  private joinedBits = 0;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  get hasTables(): boolean {
    return this.tables !== undefined || this.sides !== undefined;
  }

  use({ small, large }: Tables): void {
    if (large) [this.sides, this.joinedBits] = [large, 4];
    else if (small && this.layout.size === 4) [this.sides, , this.top] = small;
    else this.tables = small;
  }

  /** Detours are counted for the board and for its reflection, and the greater count holds. */
  of(position: Packed): number {
    const { sides } = this;
    if (sides === undefined)
      return position.manhattan + (this.tables ? 2 * this.layout.detoursAfresh(position, this.tables) : 0);
    this.layout.lookups++;
    const direct = this.detours(sides, position.direct0, position.direct1, position.direct2);
    const excess =
      direct - this.detours(sides, position.reflected0, position.reflected1, position.reflected2);
    // A branch here would be unpredictable.
    return position.manhattan + 2 * (direct - (excess & (excess >> 31)));
  }

  private detours(sides: Uint8Array, left: number, right: number, top: number): number {
    const bits = this.joinedBits;
    const mask = (1 << bits) - 1;
    return (
      detourAt(sides, (left << bits) | (top & mask)) +
      detourAt(sides, (right << bits) | (((top >> 4) ^ 3) & mask)) +
      detourAt(this.top, top)
    );
  }
}
