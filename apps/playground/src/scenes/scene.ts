import type { OptionValues, Picture, Puzzle } from "@grid/puzzle";

/** A piece on the board. One that keeps its id from frame to frame glides between them. */
export interface Sprite {
  readonly id: string;
  readonly cell: number;
  readonly text: string;
  readonly hue?: number;
  readonly width?: number;
  readonly height?: number;
  /** Degrees clockwise from up. */
  readonly angle?: number;
  readonly marks?: readonly ("gone" | "new" | "hero" | "winner" | "wall" | "swimmer")[];
}

export interface Frame {
  readonly caption: string;
  readonly sprites?: readonly Sprite[];
  /** For a problem with no board. */
  readonly picture?: Picture;
}

export interface Scene {
  /** The columns of the board; absent if there is none. */
  readonly size?: number;
  /** Default: as many as the columns. */
  readonly rows?: number;
  /** The row with an exit on its right. */
  readonly exit?: number;
  readonly frames: readonly Frame[];
  /** The names of the moves, for a problem with no board. */
  readonly moves?: readonly string[];
  /** Where the plan must lead, if that can be chosen. */
  readonly goal?: Picture;
  /** The last move shown, of a plan that is too long to show whole. */
  readonly cutAfter?: number;
}

/** The case that a plan belongs to. */
export interface Setting {
  readonly puzzle: Puzzle;
  /** The case, in the puzzle's exact format. */
  readonly input: string;
  readonly options: OptionValues;
}

/** A plan, played out. `states` starts before the first move, and may end before `names` does. */
export interface Playthrough<State> extends Setting {
  readonly states: readonly State[];
  readonly names: readonly string[];
}

export function captionOf(names: readonly string[], step: number): string {
  return step === 0 ? "Start" : `Move ${step} of ${names.length}: ${names[step - 1]}`;
}
