import { indexOfAction } from "../toolkit.ts";

/** Parts of an action that lie deeper than this are not looked at. */
const DEEPEST = 3;

/** The share of a wish's parts that an action has too, from 0 to 1. What does not show, as in a `Set`, is taken to agree. */
function likeness(wish: unknown, action: unknown, depth: number): number {
  if (wish === action || (typeof wish === "function" && typeof action === "function")) return 1;
  if (typeof wish !== "object" || typeof action !== "object" || !wish || !action) return 0;
  if (depth === DEEPEST) return 1;
  let shared = 0;
  let parts = 0;
  if (Array.isArray(wish)) {
    const list = action as readonly unknown[];
    for (; parts < wish.length; parts++) shared += likeness(wish[parts], list[parts], depth + 1);
  } else {
    for (const name in wish) {
      const part = (wish as Record<string, unknown>)[name];
      shared += likeness(part, (action as Record<string, unknown>)[name], depth + 1);
      parts++;
    }
  }
  return parts === 0 ? 1 : shared / parts;
}

/**
 * The place of the listed action that grants a wish, or -1. That is the same action. Unless the wish is literal, it may
 * also be the one that is most like it, so that `{ from, to }` still means its town after an edit has changed `from`.
 */
export function indexOfWish(listed: readonly unknown[], wish: unknown, isLiteral: boolean): number {
  const same = listed.indexOf(wish);
  if (same >= 0 || typeof wish !== "object") return same;
  let best = -1;
  let most = isLiteral ? 1 - Number.EPSILON : 0;
  for (let index = 0; index < listed.length; index++) {
    const share = likeness(wish, listed[index], 0);
    if (share >= most) best = share > most ? index : -1;
    most = Math.max(most, share);
  }
  return best < 0 && most === 1 ? indexOfAction(listed, wish) : best;
}
