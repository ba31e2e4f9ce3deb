// A key spells a plain object's property names as one number, its shape. Objects used as dictionaries could
// have endless shapes, so only so many are numbered, and the rest are spelt out.
const MOST_SHAPES = 4096;
const MOST_PREFIXES = 16 * MOST_SHAPES;

/** A set of property names. */
export interface Shape {
  /** Its number, or -1 if it has none. */
  readonly id: number;
  /** The order in which a key has the values: that of the first such object, or sorted if it has no number. */
  readonly names: readonly string[];
}

const shapes = new Map<string, Shape>();
let prefixes = 0;

export function shapeOf(names: string[]): Shape {
  const sorted = names.toSorted();
  const spelling = JSON.stringify(sorted);
  if (!shapes.has(spelling) && shapes.size < MOST_SHAPES) shapes.set(spelling, { id: shapes.size, names });
  return shapes.get(spelling) ?? { id: -1, names: sorted };
}

/** The first few property names of an object, as a node of a trie. It finds a shape with no sorting. */
export class Prefix {
  /** The number of the shape that has just these names in just this order, once that is known; or else -1. */
  id = -1;
  /** The shape of an object with just these names, once one has been seen. */
  shape: Shape | undefined = undefined;
  private lastName = "";
  private last: Prefix | undefined = undefined;
  private longer: Map<string, Prefix> | undefined = undefined;

  /** This prefix and one more name, or `undefined` if the trie is full. */
  and(name: string): Prefix | undefined {
    return this.last !== undefined && name === this.lastName ? this.last : this.find(name);
  }

  private find(name: string): Prefix | undefined {
    this.longer ??= new Map();
    let next = this.longer.get(name);
    if (next === undefined && prefixes++ < MOST_PREFIXES) {
      next = new Prefix();
      this.longer.set(name, next);
    }
    this.lastName = name;
    this.last = next;
    return next;
  }
}

export const NO_NAMES: Prefix = /* @__PURE__ */ new Prefix();
