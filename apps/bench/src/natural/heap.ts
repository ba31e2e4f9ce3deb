/** The binary heap that a hand-written search carries along. */
export class Heap<Item> {
  private readonly entries: [number, Item][] = [];

  get size(): number {
    return this.entries.length;
  }

  push(priority: number, item: Item): void {
    const { entries } = this;
    let at = entries.length;
    for (; at > 0 && entries[(at - 1) >> 1][0] > priority; at = (at - 1) >> 1)
      entries[at] = entries[(at - 1) >> 1];
    entries[at] = [priority, item];
  }

  pop(): [number, Item] {
    const { entries } = this;
    const top = entries[0];
    const last = entries.pop() as [number, Item];
    if (entries.length === 0) return top;
    let at = 0;
    for (let child = 1; child < entries.length; at = child, child = 2 * at + 1) {
      if (child + 1 < entries.length && entries[child + 1][0] < entries[child][0]) child++;
      if (entries[child][0] >= last[0]) break;
      entries[at] = entries[child];
    }
    entries[at] = last;
    return top;
  }
}
