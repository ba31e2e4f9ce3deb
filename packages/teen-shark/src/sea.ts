/** A position, packed into bytes. Read it with {@link cellsOf}. */
export type Sea = Uint8Array;

/** What a cell holds. */
export interface Swimmer {
  /** The fish's number, or 0 for the shark. */
  readonly fish: number;
  /** 1 is up, and each next one is 45° anticlockwise, to 8. */
  readonly direction: number;
}

// A sea holds the board twice, and then the shark's cell:
//
//   [ after the fish have moved ][ just after the meal ][ shark ]
//
// A cell is two bytes: the fish's number less one, and its facing. The facing is 0 for an empty cell,
// 1 to 8 for a fish, and SHARK more than that for the shark.
export const SHARK = 8;

/** The cells in one board of a sea. */
export function cellCount(sea: Sea): number {
  return sea.length >> 2;
}

/** The cells of a position, row by row, `undefined` where empty: just after the meal, or once the fish have moved. */
export function cellsOf(sea: Sea, when: "fed" | "moved" = "moved"): (Swimmer | undefined)[] {
  const start = when === "moved" ? 0 : 2 * cellCount(sea);
  return Array.from({ length: cellCount(sea) }, (_, cell) => {
    const facing = sea[start + 2 * cell + 1];
    if (facing === 0) return undefined;
    return facing > SHARK
      ? { fish: 0, direction: facing - SHARK }
      : { fish: sea[start + 2 * cell] + 1, direction: facing };
  });
}
