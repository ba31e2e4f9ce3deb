import { type Random, seededRandom } from "@grid/puzzle";

/** A problem as the author of an annealer sees it: a list to edit, in which a rule may be broken at a price. */
export interface Annealed {
  readonly first: readonly number[];
  readonly hottest: number;
  readonly coldest: number;
  readonly pricePerFault: number;
  edit(list: number[], random: Random): void;
  judge(list: readonly number[]): { cost: number; faults: number };
}

const EDITS_PER_TEMPERATURE = 200;

/** The least cost with no fault that it sees in `ms`. */
export function annealList(model: Annealed, ms: number): number {
  const [random, startedAt] = [seededRandom(1), performance.now()];
  let current = { list: model.first, price: Infinity };
  let least = Infinity;
  for (let spent = 0; spent < ms; spent = performance.now() - startedAt) {
    const temperature = model.hottest * (model.coldest / model.hottest) ** (spent / ms);
    for (let edit = 0; edit < EDITS_PER_TEMPERATURE; edit++) {
      const list = current.list.slice();
      model.edit(list, random);
      const { cost, faults } = model.judge(list);
      const price = cost + faults * model.pricePerFault;
      if (faults === 0 && cost < least) least = cost;
      if (random.fraction() < Math.exp((current.price - price) / temperature)) current = { list, price };
    }
  }
  return least;
}

export function moveOne(list: number[], random: Random): void {
  const [item] = list.splice(random.integer(0, list.length - 1), 1);
  list.splice(random.integer(0, list.length), 0, item);
}
