/** The index that a roll from 0 to 1 draws, by probabilities that sum to about 1. One of probability 0 is never drawn. */
export function drawIndex(probabilities: readonly number[], roll: number): number {
  let left = roll;
  let drawn = 0;
  for (let index = 0; index < probabilities.length && left >= 0; index++) {
    if (probabilities[index] > 0) drawn = index;
    left -= probabilities[index];
  }
  return drawn;
}
