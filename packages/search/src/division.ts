/**
 * A stretch of a depth-first search, as action indexes. At each depth the walk takes the action `path`
 * names, and then the later ones below `ends`. Past the end of `path` it takes every action.
 */
export interface Piece {
  /** The first action to take at each depth. */
  readonly path: readonly number[];
  /** One past the last action to take at each depth. */
  readonly ends: readonly number[];
}

/** The piece that covers a whole search. */
export const WHOLE: Piece = { path: [], ends: [] };

/** A depth-first loop that can pause, and take up any piece of its tree. */
export interface Walker {
  begin(piece: Piece): void;
  /** Works until the driver's fuel runs out. It returns whether the piece is finished. */
  advance(): boolean;
  /** What is left of the piece after a pause. */
  rest(): Piece;
}

/** What every walker keeps for a state on its path. */
export interface Cursor {
  /** The index of the next action to take. */
  next: number;
  end: number;
}

/** The piece that a paused path has yet to cover. */
export function restOf(cursors: readonly Cursor[]): Piece {
  return {
    path: cursors.map(({ next }, depth) => (depth === cursors.length - 1 ? next : next - 1)),
    ends: cursors.map(({ end }) => end),
  };
}

export function* walk(walker: Walker): Generator<undefined, void, undefined> {
  walker.begin(WHOLE);
  while (!walker.advance()) yield;
}
