import {
  type Case,
  type Cell,
  defineProblem,
  definePuzzle,
  type Example,
  type NumberRange,
  type NumberReader,
  type OptionSpec,
  type OptionSpecs,
  type Panel,
  type Picture,
  type Random,
  readNumbers,
} from "@grid/puzzle";
import { coins } from "./coins.js";
import { exhaustive } from "./exhaustive.js";

export interface Options {
  readonly tip: number;
}

const AMOUNTS: NumberRange = { min: 1, max: 99 };
const tip: OptionSpec<number> = {
  description: "added to the amount",
  default: 0,
  min: 0,
  max: 9,
  integer: true,
};
const options: OptionSpecs<Options> = { tip };
const example: Example<Options> = { name: "Six", input: "5\n", options: { tip: 1 }, score: 2 };

export default definePuzzle({
  name: "coins",
  description: "The fewest coins that pay an amount.",
  version: "1",
  options,
  parse(text, { tip }, host) {
    const input: NumberReader = readNumbers(text);
    const amount = input.integer("the amount", AMOUNTS);
    input.end();
    host?.cache?.save("last-amount", Uint8Array.of(amount));
    return defineProblem(coins(amount + tip));
  },
  split: (text): Case[] =>
    text
      .trimEnd()
      .split("\n")
      .map((one, index) => ({ text: one, line: index + 1 })),
  draw(left): Picture {
    const cell: Cell = { text: String(left), colour: 1 };
    return { caption: "to pay", rows: [[cell]] } satisfies Panel;
  },
  nameAction: (coin, left) => `${coin} of ${left}`,
  readAction: (name, _left) => Number.parseInt(name, 10),
  examples: [example],
  generate: (random: Random, { tip }) => `${random.integer(1, 20) + tip}\n`,
  shrink: (text) => (Number(text) > 1 ? [`${Number(text) - 1}\n`] : []),
  strategies: [exhaustive],
  defaultStrategy: "branch-and-bound",
});
