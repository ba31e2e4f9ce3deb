/** Objects used as dictionaries could have endless shapes, so only so many are numbered, and the rest are spelt out. */
const MOST_SHAPES = 4096;
const MOST_PREFIXES = 16 * MOST_SHAPES;
/** Past this many prefixes, a numbering is not handed to a new search. */
const CROWDED = 512;

/** A set of property names. */
export interface Shape {
  /** Its number, or -1 if it has none. */
  readonly id: number;
  /** The order in which a key has the values: that of the first such object, or sorted if it has no number. */
  readonly names: readonly string[];
}

/** The first few property names of an object, as a node of a trie. It finds a shape with no sorting. */
export class Prefix {
  /** The number of the shape that has just these names in just this order, once that is known; or else -1. */
  id = -1;
  /** The shape of an object with just these names, once one has been seen. */
  shape: Shape | undefined = undefined;
  private readonly trie: { prefixes: number };
  private lastName = "";
  private last: Prefix | undefined = undefined;
  private longer: Map<string, Prefix> | undefined = undefined;

  constructor(trie: { prefixes: number }) {
    this.trie = trie;
  }

  /** This prefix and one more name, or `undefined` if the trie is full. */
  and(name: string): Prefix | undefined {
    return this.last !== undefined && name === this.lastName ? this.last : this.find(name);
  }

  private find(name: string): Prefix | undefined {
    this.longer ??= new Map();
    let next = this.longer.get(name);
    if (next === undefined && this.trie.prefixes++ < MOST_PREFIXES) {
      next = new Prefix(this.trie);
      this.longer.set(name, next);
    }
    this.lastName = name;
    this.last = next;
    return next;
  }
}

/** Numbers the shapes of plain objects, so that a key spells all of an object's property names as one number. */
export class Shapes {
  prefixes = 0;
  readonly noNames: Prefix = new Prefix(this);
  private readonly bySpelling = new Map<string, Shape>();

  of(names: string[]): Shape {
    const { bySpelling } = this;
    const sorted = names.toSorted();
    const spelling = JSON.stringify(sorted);
    if (!bySpelling.has(spelling) && bySpelling.size < MOST_SHAPES)
      bySpelling.set(spelling, { id: bySpelling.size, names });
    return bySpelling.get(spelling) ?? { id: -1, names: sorted };
  }
}

/** The numbering of every key that is given no other. */
export const COMMON_SHAPES: Shapes = /* @__PURE__ */ new Shapes();

let latest = COMMON_SHAPES;

/** A numbering with room to spare. Searches share one until it is crowded, since a new one costs a tiny search dear. */
export function roomyShapes(): Shapes {
  if (latest.prefixes > CROWDED) latest = new Shapes();
  return latest;
}
