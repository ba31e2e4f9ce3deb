import { defineProblem, definePuzzle, readNumbers } from "@grid/puzzle";

interface Item {
  readonly number: number;
  readonly profit: number;
  readonly weight: number;
}

/** The next item to decide on, and the room that is left. The profit so far is in the steps. */
interface Load {
  readonly next: number;
  readonly room: number;
}

/** The best profit if the last item could be cut to fit. Items are in falling order of profit per weight. */
function fractionalProfit(items: readonly Item[], { next, room }: Load): number {
  let profit = 0;
  let left = room;
  for (let index = next; index < items.length; index++) {
    const item = items[index];
    if (item.weight > left) return profit + Math.floor((item.profit * left) / item.weight);
    profit += item.profit;
    left -= item.weight;
  }
  return profit;
}

export default definePuzzle({
  name: "knapsack",
  description: "Pack the most valuable load. Input: the count and the capacity, then each profit and weight.",

  parse(text) {
    const input = readNumbers(text);
    const count = input.integer("the number of items", { min: 0, max: 1_000_000 });
    const capacity = input.integer("the capacity", { min: 0 });
    const items = Array.from({ length: count }, (_, index) => ({
      number: index + 1,
      profit: input.integer("a profit", { min: 0, max: 10_000_000 }),
      weight: input.integer("a weight", { min: 1, max: 10_000_000 }),
    })).sort((a, b) => b.profit * a.weight - a.profit * b.weight);
    input.end();

    return defineProblem({
      objective: "maximize",
      initial: { next: 0, room: capacity },
      actions({ next, room }) {
        if (next === count) return [];
        const choices = items[next].weight <= room ? [true, false] : [false];
        return choices.map((isTaken) => ({ item: items[next], isTaken }));
      },
      apply: ({ next, room }, { item, isTaken }) => ({
        next: next + 1,
        room: isTaken ? room - item.weight : room,
      }),
      step: (_, { item, isTaken }) => (isTaken ? item.profit : 0),
      bound: (load) => fractionalProfit(items, load),
      dominance: { group: ({ next }) => next, dominates: (a, b) => a.room >= b.room },
    });
  },

  nameAction: ({ item, isTaken }) => `${isTaken ? "take" : "skip"}-${item.number}`,
  examples: [{ name: "Greed fails", input: "3 50\n60 10\n100 20\n120 30\n", score: 220 }],
});
