// `space.key` gives a key that stays valid, which for anything but a primitive takes a copy. Tables copy keys
// anyway, so they read the problem's own, unless a space has put another method in its place.
import type { Key } from "../problem.ts";
import type { Space } from "../strategy.ts";
import { lastingKey } from "./lasting-key.ts";

/** A space that can give the problem's own key. */
export abstract class RawKeyed<State> {
  abstract rawKey(state: State): unknown;

  key(state: State): Key {
    return lastingKey(this.rawKey(state));
  }
}

/** A `key` method that only passes on to another space's. */
interface Passing<State> {
  (state: State): Key;
  to?: Space<State, unknown>;
}

export function passingKey<State>(space: Space<State, unknown>): Passing<State> {
  const key: Passing<State> = (state) => space.key(state);
  key.to = space;
  return key;
}

/** The fastest way to a state's key. What it returns may be overwritten, so pack it at once. */
export function rawKeyOf<State>(space: Space<State, unknown>): (state: State) => unknown {
  if (space instanceof RawKeyed && space.key === RawKeyed.prototype.key)
    return (state) => space.rawKey(state);
  const { to } = space.key as Passing<State>;
  return to === undefined ? (state) => space.key(state) : rawKeyOf(to);
}
