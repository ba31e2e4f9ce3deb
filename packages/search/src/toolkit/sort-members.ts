/** Up to this many members, an insertion sort beats the call of a library's. */
const FEW = 24;

/** No member is the beginning of another, so two that agree to the end of the first are equal. */
function compare(words: Int32Array, starts: readonly number[], a: number, b: number): number {
  for (let at = starts[a], other = starts[b]; at < starts[a + 1]; at++, other++)
    if (words[at] !== words[other]) return words[at] < words[other] ? -1 : 1;
  return 0;
}

function sortWords(words: Int32Array, start: number, end: number): void {
  if (end - start > FEW) words.subarray(start, end).sort();
  for (let next = start + 1; next < end; next++) {
    const word = words[next];
    let at = next;
    for (; at > start && words[at - 1] > word; at--) words[at] = words[at - 1];
    words[at] = word;
  }
}

function sortedOrder(words: Int32Array, starts: readonly number[]): number[] {
  const count = starts.length - 1;
  const order: number[] = [];
  for (let member = 0; member < count; member++) {
    let at = member;
    for (; count <= FEW && at > 0 && compare(words, starts, order[at - 1], member) > 0; at--)
      order[at] = order[at - 1];
    order[at] = member;
  }
  return count <= FEW ? order : order.sort((a, b) => compare(words, starts, a, b));
}

/**
 * Sorts the members of a packed set by their words. `starts` has the place of each, and then the end of the last.
 * It overwrites as many words again after that.
 */
export function sortMembers(words: Int32Array, starts: readonly number[]): void {
  const end = starts[starts.length - 1];
  const count = starts.length - 1;
  if (end - starts[0] === count) {
    sortWords(words, starts[0], end);
    return;
  }
  let to = end;
  for (const member of sortedOrder(words, starts))
    for (let at = starts[member]; at < starts[member + 1]; at++) words[to++] = words[at];
  for (let at = starts[0], from = end; at < end; at++) words[at] = words[from++];
}
