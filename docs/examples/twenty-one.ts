import { defineGame } from "@grid/play";
import { defineGamePlugin, readNumbers } from "@grid/puzzle";

// Max rolls a die as often as it likes, and then min does. A total over 21 loses at once; otherwise the higher wins.
const LIMIT = 21;

interface Table {
  readonly max: number;
  readonly min: number;
  readonly player: "max" | "min" | "nobody";
  readonly isRolling: boolean;
}

type Action = "roll" | "stand" | number;

function readTable(text: string): Table {
  const input = readNumbers(text);
  const max = text.trim() === "" ? 0 : input.integer("max's total", { min: 0, max: LIMIT });
  const player = input.done ? "max" : "min";
  const min = input.done ? 0 : input.integer("min's total", { min: 0, max: LIMIT });
  input.end();
  return { max, min, player, isRolling: false };
}

export default defineGamePlugin({
  name: "twenty-one",
  description:
    "Roll a die towards 21. Input: max's total, and min's too once max has stood. A win for max scores 1.",

  parse: (text) =>
    defineGame<Table, Action>({
      initial: readTable(text),
      turn: ({ player, isRolling }) => (isRolling ? "chance" : player === "max" ? "max" : "min"),
      actions: ({ player, isRolling }) =>
        player === "nobody" ? [] : isRolling ? [1, 2, 3, 4, 5, 6] : ["roll", "stand"],
      apply(table, action) {
        if (action === "roll") return { ...table, isRolling: true };
        if (action === "stand") return { ...table, player: table.player === "max" ? "min" : "nobody" };
        const side = table.player === "max" ? "max" : "min";
        const total = table[side] + action;
        return { ...table, [side]: total, player: total > LIMIT ? "nobody" : side, isRolling: false };
      },
      value: ({ max, min }) => (max > LIMIT ? -1 : min > LIMIT ? 1 : Math.sign(max - min)),
      key: (table) => table,
      alwaysEnds: true,
    }),

  draw: ({ max, min }) => `max has ${max}, and min has ${min}`,
  examples: [
    { name: "Min stands and wins", input: "20 21\n", score: -1 },
    { name: "Min settles for a tie", input: "19 19\n", score: 0 },
    { name: "Min has to roll", input: "19 18\n", score: 1 / 6 },
  ],
});
