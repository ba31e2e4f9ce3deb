import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { folderWith, ROOT } from "../../../tests/programs.fixture.ts";

const search = pathToFileURL(join(ROOT, "packages/search/dist/index.js")).href;

// Each digit costs 2, or 3 if it is 0, so many plans tie. The bound counts 1 for each digit left.
// The import is computed, so that a cluster does not read the whole library as the plug-in's source.
const source = `const library = "${search}";
  const { beam, dfs } = await import(library);
  export const seen = { preparations: 0 };
  class Digits {
    #length;
    objective = "minimize";
    initial = 0;
    constructor(length) { this.#length = length; }
    *prepare() { seen.preparations++; }
    actions() { return [0, 1, 2]; }
    apply(made) { return made + 1; }
    step(_, digit) { return digit === 0 ? 3 : 2; }
    isGoal(made) { return made === this.#length; }
    bound(made) { return this.#length - made; }
    key(made) { return made; }
  }
  const helped = (name, improver) => ({ ...dfs(), name, divide: (space) => ({ ...dfs().divide(space), improver }) });
  const broken = { name: "broken", search() { throw new Error("boom"); } };
  export default { name: "digits", description: "", parse: (text) => new Digits(Number(text)),
    strategies: [helped("helped", beam()), helped("narrow", beam({ width: 1 })), helped("hindered", broken)] };`;

/** Plain `dfs` cannot finish more than about 15 digits, while a beam proves any number at once. */
export function digitsJob(length) {
  return { puzzle: join(folderWith({ "digits.mjs": source }), "digits.mjs"), input: String(length) };
}
