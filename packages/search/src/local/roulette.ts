import type { Dice } from "../toolkit.ts";

/** What a choice that never pays keeps, against 1 for the one that pays best, so that it can show when it does. */
const LEAST_SHARE = 0.05;
/** The part of a record that is left after each `adapt`. */
const RETAINED = 0.97;

interface Slot<Choice> {
  readonly choice: Choice;
  weight: number;
  tries: number;
  work: number;
  gains: number;
}

/** Picks among choices so that each gets work in step with what it has gained for its work, as adaptive LNS does. */
export class Roulette<Choice> {
  private readonly slots: Slot<Choice>[];
  private total: number;
  private picked: Slot<Choice>;

  constructor(choices: readonly Choice[]) {
    this.slots = choices.map((choice) => ({ choice, weight: 1, tries: 1, work: 1, gains: 0 }));
    this.total = choices.length;
    this.picked = this.slots[0];
  }

  spin(dice: Dice): Choice {
    const { slots } = this;
    let at = 0;
    for (let left = this.total * dice.fraction() - slots[0].weight; left > 0 && at + 1 < slots.length; )
      left -= slots[++at].weight;
    this.picked = slots[at];
    return this.picked.choice;
  }

  /** Records what came of the last choice. */
  record(work: number, gain: number): void {
    this.picked.tries++;
    this.picked.work += work;
    this.picked.gains += gain;
  }

  /** Sets the odds by the records, and lets those fade. */
  adapt(): void {
    const best = Math.max(...this.slots.map(({ gains, work }) => gains / work));
    this.total = 0;
    for (const slot of this.slots) {
      const share = best > 0 ? LEAST_SHARE + slot.gains / slot.work / best : 1;
      slot.weight = (share * slot.tries) / slot.work;
      this.total += slot.weight;
      slot.tries *= RETAINED;
      slot.work *= RETAINED;
      slot.gains *= RETAINED;
    }
  }
}
