// `space.key` gives a key that stays valid, which for anything but a primitive takes a copy. Tables copy keys
// anyway, so they read the problem's own. It hangs on the method, so a space that replaces the method loses it.
import type { Key } from "../problem.ts";
import type { Space } from "../strategy.ts";

export interface KeyMethod<State> {
  (state: State): Key;
  raw?: (state: State) => unknown;
}

export function sharingRawKey<State>(method: KeyMethod<State>, source: KeyMethod<State>): KeyMethod<State> {
  method.raw = source.raw;
  return method;
}

/** The fastest way to a state's key. What it returns may be overwritten, so pack it at once. */
export function rawKeyOf<State>(space: Space<State, unknown>): (state: State) => unknown {
  return (space.key as KeyMethod<State>).raw ?? ((state): Key => space.key(state));
}
