import {
  type DrawnCase,
  definePuzzle,
  type OptionSpec,
  type PuzzleDefinition,
  readNumbers,
  type Stage,
  sharedTable,
  type TableRecipe,
} from "@grid/puzzle";
import { lns } from "@grid/search";
import { coins } from "./coins.js";
import { everyPlan, greedy } from "./strategies.js";

/** A quarter of each amount, rounded up. */
export const QUARTERS: TableRecipe = {
  name: "quarters-v1",
  bytes: 32,
  scratchBytes: 32,
  task: "dividing by four",
  isCached: true,
  *stages(table, scratch) {
    const [quarters, amounts] = [new Uint8Array(table), new Uint8Array(scratch)];
    const listing: Stage = { parts: 32, progress: [0, 0.5], work: (part) => (amounts[part] = part) };
    const anyWasTruthy = yield listing;
    yield undefined;
    if (anyWasTruthy) yield { parts: 32, work: (part) => (quarters[part] = Math.ceil(amounts[part] / 4)) };
  },
};

type Options = { readonly tip?: number };
const tip: OptionSpec<number> = { description: "added to the amount", default: 0, optional: true };

const definition: PuzzleDefinition<number, number, Options> = {
  name: "coins",
  description: "The fewest coins that pay an amount.",
  noSolution: "-1",
  options: { tip },
  parse(text, { tip }, host) {
    if (tip === undefined) host?.note?.("no tip");
    if (host?.casesToCome) host.note?.(`${host.casesToCome} to come`);
    let quarters: Uint8Array;
    return {
      ...coins(readNumbers(text).integer("the amount", { max: 20 }) + (tip ?? 0)),
      *prepare() {
        quarters = yield* sharedTable(QUARTERS, host);
      },
      bound: (left) => quarters[left],
    };
  },
  draw: (left, { text, options }: DrawnCase<Options>) => `${left} of ${text.trim()} and ${options.tip}`,
  strategies: [everyPlan(lns()), greedy()],
};

export default definePuzzle(definition);
